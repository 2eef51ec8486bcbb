#include "core/text/code_points.h"

#include <algorithm>

namespace crivo::text {

int codePointCount(std::string_view text) {
    return static_cast<int>(std::ranges::count_if(text, startsCodePoint));
}

std::size_t byteOffset(std::string_view text, int codePoint) {
    for (std::size_t byte = 0; byte < text.size(); ++byte)
        if (startsCodePoint(text[byte]) && codePoint-- <= 0)
            return byte;
    return text.size();
}

std::string_view quoteOf(std::string_view text, const Span& span) {
    text.remove_prefix(byteOffset(text, span.start));
    return text.substr(0, byteOffset(text, span.end - span.start));
}

} // namespace crivo::text
