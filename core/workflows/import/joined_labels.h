#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace crivo {

/// Splits a cell such as `age, faith` or `age_special_needs` into labels, at commas, semicolons, slashes, spaces and
/// the like. Such marks may also stand inside a label, so the longest label is taken first. Empty unless all parts are
/// labels.
std::vector<std::string> splitJoinedLabels(std::string_view cell,
                                           const std::function<bool(const std::string&)>& isLabel);

/// The parts of a cell between its commas or semicolons, trimmed.
std::vector<std::string> splitAtCommas(std::string_view cell);

} // namespace crivo
