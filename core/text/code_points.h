#pragma once

#include <string_view>

#include "core/base/span.h"

/// Offsets into UTF-8 text that count code points, as spans do.
namespace crivo::text {

/// False for the continuation bytes of UTF-8.
constexpr bool startsCodePoint(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

int codePointCount(std::string_view text);

/// The byte at which a code point starts, or the size of the text if it has no such code point.
std::size_t byteOffset(std::string_view text, int codePoint);

/// The part of the text that a span marks. A span that runs past the end is cut short.
std::string_view quoteOf(std::string_view text, const Span& span);

} // namespace crivo::text
