#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include <arrow/type_fwd.h>

#include "core/base/json_node.h"
#include "core/formats/format.h"

namespace crivo::formats {

/// What Hugging Face `datasets` says of a column, or of a part of one. It passes through lists.
struct Feature {
    std::vector<std::string> classes; ///< The names of a ClassLabel.
    std::vector<Feature> members;     ///< Of a struct, in order.

    /// `description` may be null.
    Feature(const arrow::DataType& type, JsonNode description);
};

/// Turns Arrow's values into the cells of a row, and keeps the row within the limits. Throws BadInput.
class ValueReader {
public:
    /// Ends the life of the last row's cells.
    void startRow(std::int64_t line);
    Field read(const arrow::Array& column, std::int64_t row, const Feature& feature);
    /// The size of all the values read so far. Each counts as at least one byte.
    std::int64_t bytesRead() const { return bytesBefore_ + static_cast<std::int64_t>(rowBytes_); }

private:
    /// Nothing for a missing value. The text lasts until the next row.
    std::optional<std::string_view> scalar(const arrow::Array& array, std::int64_t at, const Feature& feature);
    std::optional<std::string_view> spell(const arrow::Array& array, std::int64_t at, const Feature& feature);
    std::optional<std::string_view> integer(std::int64_t value, const Feature& feature);
    std::optional<std::string_view> binary(std::string_view bytes);
    std::string_view checked(std::string_view text) const;
    void appendJson(std::string& json, const arrow::Array& array, std::int64_t at, const Feature& feature);
    void count(std::size_t bytes);
    std::string_view keep(std::string text) { return kept_.emplace_back(std::move(text)); }

    std::int64_t line_ = 0;
    std::int64_t bytesBefore_ = 0;
    std::size_t rowBytes_ = 0;
    std::size_t rowValues_ = 0;
    std::deque<std::string> kept_;
};

} // namespace crivo::formats
