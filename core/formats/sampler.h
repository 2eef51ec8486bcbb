#pragma once

#include "core/formats/columns/layout.h"
#include "core/formats/format.h"

namespace crivo::formats {

/// The number of rows that are read to guess the columns' roles. A preview and an import use the same number.
constexpr std::size_t sampleRows = 200;

/// Reads a source's first rows and stops.
class Sampler final : public RowSink {
public:
    RowSample sample;
    QString formatName;
    std::vector<std::string> sheets;

    /// Throws BadInput.
    Sampler(const Format& format, const Input& input, std::size_t rows);

    void header(std::span<const std::string> names) override { sample.header.assign(names.begin(), names.end()); }
    void describe(const QString& format) override { formatName = format; }
    void sheet(const std::string& name) override { sheets.push_back(name); }
    void row(const Row& row) override;

private:
    std::size_t rows_;
    std::size_t bytes_ = 0;
};

} // namespace crivo::formats
