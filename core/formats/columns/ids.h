#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/formats/columns/layout.h"

/// The rules for a cell that names a post, a thread or an author.
namespace crivo::formats {

/// Whether the cell is how R, pandas, a database or a spreadsheet writes a missing value.
bool isMissingMark(std::string_view cell);

/// The id that a cell stands for: empty for a missing value, `7` for `7.0`, and `12345678` for `1.2345678E7`. Nothing
/// if it is a number that has lost digits, such as `1.52011E+18`. The result may point into `buffer`.
std::optional<std::string_view> exactId(std::string_view cell, std::string& buffer);

/// A cell that shows that a spreadsheet has kept only the first 15 digits of the column's numbers, if there is one.
std::optional<std::string_view> findZeroPadded(const RowSample& sample, std::size_t column);

/// Reddit puts the kind of a thing before its id: `t1_` for a comment and `t3_` for a submission. Gives the id without
/// it, or nothing if the cell does not have this prefix.
std::optional<std::string_view> redditId(std::string_view prefix, std::string_view cell);

} // namespace crivo::formats
