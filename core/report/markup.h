#pragma once

#include <QString>

namespace crivo::report {

/// Escapes text for HTML or SVG, including quoted attributes. Characters that XML forbids are dropped, and so are those
/// that could change the writing direction of what follows.
inline QString escaped(QString text) {
    text.removeIf([](QChar c) {
        const char16_t code = c.unicode();
        return (code < 0x20 && code != '\n' && code != '\t') || (code >= 0x202A && code <= 0x202E) ||
               (code >= 0x2066 && code <= 0x2069) || code >= 0xFFFE;
    });
    return text.toHtmlEscaped();
}

} // namespace crivo::report
