#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/formats/format.h"

namespace crivo::formats {

/// A row that owns its cells, so it stays valid after the text that it was read from is gone.
struct KeptRow {
    std::int64_t line = 0;
    std::vector<std::string> cells;

    KeptRow(std::int64_t at, std::span<const Field> fields);
};

/// How many rows that are not blank may come before the header.
constexpr std::size_t headerSearchRows = 30;

bool isBlank(std::span<const Field> cells);

/// The first row that names the column of texts or of ids, by a usual name or the one asked for.
std::optional<std::size_t> findNamedHeader(std::span<const KeptRow> rows, const Columns& asked);

/// Makes a table of a sheet's cells as people lay them out: with a title above the header, blank rows, short rows,
/// columns with no name or the same name, and the header again where files were joined.
class Grid {
public:
    /// What a cell after the header's last column means. In a text file it is a sign of a stray separator. In a
    /// workbook it is only a column with no name.
    enum class Width { Fixed, Open };

    Grid(const ReadOptions& options, RowSink& sink, Width kind) : options_(options), sink_(sink), kind_(kind) {}

    /// Throws BadInput.
    void add(std::int64_t line, std::span<const Field> cells);
    void finish();

private:
    void start();
    void setWidth(std::size_t width, std::int64_t line);
    void pass(std::int64_t line, std::span<const Field> cells);
    bool repeatsHeader(std::span<const Field> cells) const;

    const ReadOptions& options_;
    RowSink& sink_;
    Width kind_;
    std::vector<KeptRow> waiting_;
    std::size_t waitingBytes_ = 0;
    bool started_ = false;
    std::vector<std::string> headerCells_;
    std::vector<Field> padded_;
};

} // namespace crivo::formats
