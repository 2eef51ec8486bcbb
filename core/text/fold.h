#pragma once

#include <string>
#include <string_view>

namespace crivo::text {

/// The form in which names that people type are compared: trimmed, single-spaced, normalised and without letter case.
/// Accents count.
std::string nameKey(std::string_view name);

} // namespace crivo::text
