#pragma once

#include <cstddef>
#include <string_view>

#include "core/text/characters.h"

namespace crivo::text {

/// The character for which the HTML entity at byte `at` stands, or the ampersand there if it starts none. Knows the
/// numeric entities, and the named ones that the platforms' exports leave behind.
Character decodeEntity(std::string_view text, std::size_t at);

} // namespace crivo::text
