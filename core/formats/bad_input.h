#pragma once

#include <cstdint>

#include "core/formats/records.h"

namespace crivo::formats {

/// What readers throw. They know the line and the cause; readRecords() adds the file's name.
class BadInput : public ReadError {
public:
    static constexpr std::int64_t wholeFile = 0;

    BadInput(std::int64_t line, const QString& cause, Remedy remedy = Remedy::None)
        : ReadError(cause, remedy), line_(line) {}
    std::int64_t line() const { return line_; }

private:
    std::int64_t line_;
};

/// A piece of a file, cut to a length that fits in a message.
inline QString excerpt(std::string_view text) {
    constexpr qsizetype longest = 60;
    const QString whole = QString::fromUtf8(text.substr(0, 4 * longest + 4)).simplified();
    return whole.size() > longest ? whole.left(longest) + u'…' : whole;
}

} // namespace crivo::formats
