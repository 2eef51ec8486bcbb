#pragma once

#include <QString>

namespace crivo::report {

/// Text as it may stand in HTML or SVG, inside a quoted attribute too. Characters that XML forbids are dropped, and so
/// are those that could turn the direction of what follows.
inline QString escaped(QString text) {
    text.removeIf([](QChar c) {
        const char16_t code = c.unicode();
        return (code < 0x20 && code != '\n' && code != '\t') || (code >= 0x202A && code <= 0x202E) ||
               (code >= 0x2066 && code <= 0x2069) || code >= 0xFFFE;
    });
    return text.toHtmlEscaped();
}

} // namespace crivo::report
