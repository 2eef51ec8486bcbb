#pragma once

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

} // namespace crivo::formats
