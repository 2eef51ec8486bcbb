#pragma once

#include <map>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "core/formats/tables/grid.h"

namespace crivo::formats {

/// One sheet of a workbook.
struct SheetSummary {
    std::string name;
    bool hidden = false;
    /// Whether its first rows have a header that names texts or ids, whether that has several columns, and whether
    /// there are any rows.
    std::tuple<bool, bool, bool> promise;
};

/// Collects a sheet's first rows, to judge whether it holds posts.
class SheetSample {
public:
    /// Returns whether more rows are wanted.
    bool add(std::int64_t line, std::span<const Field> cells);
    std::tuple<bool, bool, bool> promise(const Columns& asked) const;

private:
    std::vector<KeptRow> rows_;
    std::size_t bytes_ = 0;
};

/// The position of the sheet that the options name or else, as the first often holds only notes, of the likeliest.
/// Tells `sink` about the others. Throws BadInput.
std::size_t chooseSheet(std::span<const SheetSummary> sheets, const ReadOptions& options, RowSink& sink);

/// Gives the value of a cell that is merged down a column to each of its rows. A sheet stores it only in the first.
class MergedCells {
public:
    /// The size of the file limits how much may be repeated.
    explicit MergedCells(const QString& path);

    void add(std::size_t column, std::int64_t firstLine, std::int64_t lastLine);
    /// Takes the rows in order. A row with no cell of its own stays blank. Throws BadInput.
    void fill(std::int64_t line, std::vector<std::string>& cells);

private:
    struct Open {
        std::int64_t lastLine;
        std::string value;
    };

    void spend(std::size_t bytes);

    std::map<std::pair<std::int64_t, std::size_t>, std::int64_t> waiting_; ///< Last lines, by first line and column.
    std::map<std::size_t, Open> open_;                                     ///< By column.
    std::int64_t allowance_;
};

/// Repeats are a kind of compression, so they have the same limit: this many bytes.
std::int64_t repeatAllowance(const QString& path);
[[noreturn]] void refuseRepeats();

} // namespace crivo::formats
