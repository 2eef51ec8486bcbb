#pragma once

#include <algorithm>
#include <string_view>

/// A leading apostrophe keeps a spreadsheet from running a cell as a formula.
namespace crivo::formats::guard {

/// The last column of a guarded file. In each row it names the guarded cells' columns, as the header spells them.
constexpr std::string_view column = "crivo:guarded";

constexpr bool needed(std::string_view cell) {
    return !cell.empty() && std::string_view("=+-@\t\r").contains(cell.front());
}

/// No cell lists the guarded names in the header. Their guards can still be removed safely, because a name that only
/// looks guarded gets a guard too.
constexpr bool neededInHeader(std::string_view name) {
    return needed(name.substr(std::min(name.find_first_not_of('\''), name.size())));
}

constexpr std::string_view removed(std::string_view cell) {
    return cell.substr(cell.starts_with('\'') ? 1 : 0);
}

} // namespace crivo::formats::guard
