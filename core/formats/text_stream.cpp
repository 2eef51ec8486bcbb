#include "core/formats/text_stream.h"

#include <algorithm>
#include <utility>

#include "core/formats/bad_input.h"
#include "core/formats/cell_text.h"
#include "core/formats/read_limits.h"

namespace crivo::formats {

namespace {

constexpr std::size_t textBlockBytes = 1 << 16;

} // namespace

TextStream::TextStream(const Input& input) : input_(input), bytes_(input.source.open()), block_(textBlockBytes, '\0') {
    // UTF-16 without a byte-order mark, and some binary files, are valid UTF-8. Only their zero bytes show that they
    // are not such text.
    const std::string_view start = peek(1).substr(0, 8);
    if (start.find('\0') < start.find_first_of("\"\n"))
        refuseEncoding(1);
}

std::int64_t TextStream::lineAt(std::size_t offset) const {
    const char* text = text_.c_str() + start_;
    unsigned ends = 0;
    for (std::size_t i = 0; i < offset; ++i) // Branch-free, so that the compiler vectorises it.
        ends += (text[i] == '\n') | ((text[i] == '\r') & (text[i + 1] != '\n'));
    return line_ + ends;
}

bool TextStream::widen() {
    if (complete_)
        return false;
    if (window().size() > limits::rowBytes)
        throw BadInput(line_,
                       Message::tr("The row that starts here is longer than %1 MB, which is the limit. Look for a "
                                   "quote or a bracket left open, or save the posts one to a row.")
                           .arg(limits::rowBytes / limits::megabyte));
    text_.erase(0, std::exchange(start_, 0));
    const std::size_t wanted = std::min(2 * text_.size(), limits::rowBytes);
    if (wanted > textBlockBytes) // Left to grow by itself, the string would take twice the room.
        text_.reserve(wanted + 4 * textBlockBytes);
    do {
        decodeBlock();
    } while (!complete_ && (text_.size() <= wanted || (text_.ends_with('\r') && text_.size() <= limits::rowBytes)));
    input_.progress(bytes_->shareRead());
    return true;
}

std::string_view TextStream::peek(std::size_t bytes) {
    while (window().size() < bytes && widen()) {
    }
    return window();
}

void TextStream::consume(std::size_t bytes) {
    line_ = lineAt(bytes);
    start_ += bytes;
}

std::optional<std::string_view> TextStream::takeLine() {
    const auto lineLength = [this] {
        const std::string_view text = window();
        return static_cast<std::size_t>(std::ranges::find_if(text, isLineEnd) - text.begin());
    };
    std::size_t length = lineLength();
    while (length == window().size() && widen())
        length = lineLength();
    const std::string_view text = window();
    if (text.empty())
        return std::nullopt;
    consume(std::min(text.size(), length + (text.substr(length, 2) == "\r\n" ? 2 : 1)));
    return text.substr(0, length);
}

void TextStream::decodeBlock() {
    const QByteArrayView bytes(block_.data(), bytes_->read(block_));
    complete_ = bytes.size() < std::ssize(block_);
    if (!decoder_.isValid())
        chooseDecoder(bytes);

    decoded_.resize(decoder_.requiredSpace(bytes.size()) + 1);
    const QStringView decoded(decoded_.data(), decoder_.appendToBuffer(decoded_.data(), bytes));
    const std::size_t before = text_.size();
    text_.resize(before + encoder_.requiredSpace(decoded.size()));
    text_.resize(encoder_.appendToBuffer(&text_[before], decoded) - text_.data());

    const bool cutShort = complete_ && (decoder_.finalize().invalidChars > 0 || encoder_.finalize().invalidChars > 0);
    if (decoder_.hasError() || encoder_.hasError() || cutShort)
        refuseEncoding(lineAt(std::min(text_.find("\uFFFD", before), text_.size())));
}

void TextStream::chooseDecoder(QByteArrayView firstBytes) {
    const std::string& named = input_.options.encoding;
    const auto marked = QStringConverter::encodingForData(firstBytes);
    decoder_ = marked ? QStringDecoder(*marked) : QStringDecoder(named.empty() ? "UTF-8" : named.c_str());
    if (!decoder_.isValid())
        throw BadInput(
            BadInput::wholeFile,
            Message::tr("There is no encoding called “%1”. Choose another, such as windows-1252.").arg(excerpt(named)),
            Remedy::Encoding);
}

void TextStream::refuseEncoding(std::int64_t line) const {
    throw BadInput(line,
                   Message::tr("This is not text in the encoding %1. Save the file as UTF-8, or choose its "
                               "encoding, such as windows-1252 or utf-16le.")
                       .arg(QString::fromLatin1(decoder_.name())),
                   Remedy::Encoding);
}

} // namespace crivo::formats
