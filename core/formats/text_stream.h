#pragma once

#include <QStringDecoder>
#include <QStringEncoder>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "core/formats/format.h"

namespace crivo::formats {

/// A window that slides over a source's text, which it gives as valid UTF-8.
///
/// A parser tries to take one row from the front of window(). If the row does not end there, it calls widen() and tries
/// again. The window never ends between a CR and its LF. Throws BadInput.
class TextStream {
public:
    explicit TextStream(const Input& input);

    /// Valid until the next widen().
    std::string_view window() const { return std::string_view(text_).substr(start_); }
    /// Whether the window reaches the end of the source.
    bool complete() const { return complete_; }
    /// The line on which the window starts.
    std::int64_t line() const { return line_; }
    std::int64_t lineAt(std::size_t offset) const;

    /// At least doubles the window, so that all retries together take linear time. False if it was complete already.
    bool widen();
    /// The window, widened until it is complete or has this many bytes.
    std::string_view peek(std::size_t bytes);
    void consume(std::size_t bytes);
    /// Takes a line, and returns it without its ending. Returns nothing after the last line.
    std::optional<std::string_view> takeLine();

private:
    void decodeBlock();
    void chooseDecoder(QByteArrayView firstBytes);
    [[noreturn]] void refuseEncoding(std::int64_t line) const;

    const Input& input_;
    std::unique_ptr<ByteStream> bytes_;
    QStringDecoder decoder_;
    QStringEncoder encoder_{QStringEncoder::Utf8};
    std::string block_;
    QString decoded_;
    std::string text_;
    std::size_t start_ = 0;
    std::int64_t line_ = 1;
    bool complete_ = false;
};

} // namespace crivo::formats
