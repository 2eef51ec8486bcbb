#pragma once

#include <QString>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace crivo::formats {

/// Missing, text, a number, or a list of labels (joined in CSV, and an array in JSON Lines).
using Cell = std::variant<std::monostate, std::string_view, double, std::vector<std::string>>;

/// Writes a table to a temporary file, which takes the place of the target only on commit().
class TableWriter {
public:
    virtual ~TableWriter() = default;
    virtual void write(std::span<const Cell> row) = 0;
    /// Returns the number of cells that were guarded against running as spreadsheet formulas.
    virtual std::int64_t commit() = 0;
};

/// Chooses the format by the path's extension. `exact` turns the guarding of formulas off.
std::unique_ptr<TableWriter> writeTable(const QString& path, std::vector<std::string> header, bool exact);

} // namespace crivo::formats
