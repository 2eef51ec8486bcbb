#pragma once

#include <cstdint>

#include "core/formats/records.h"

namespace crivo::formats {

/// The error that format readers throw. It has the line and the cause, and readRecords() adds the file's name.
class BadInput : public ReadError {
public:
    static constexpr std::int64_t wholeFile = 0;

    BadInput(std::int64_t line, const QString& cause, Remedy remedy = Remedy::None)
        : ReadError(cause, remedy), line_(line) {}
    std::int64_t line() const { return line_; }

private:
    std::int64_t line_;
};

/// Shortens text from a file so that it fits in a message.
inline QString excerpt(std::string_view text) {
    constexpr qsizetype longest = 60;
    const QString whole = QString::fromUtf8(text.substr(0, 4 * longest + 4)).simplified();
    return whole.size() > longest ? whole.left(longest) + u'…' : whole;
}

} // namespace crivo::formats
