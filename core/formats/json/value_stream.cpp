#include "core/formats/json/value_stream.h"

#include <algorithm>

#include "core/formats/bad_input.h"
#include "core/formats/cell_text.h"
#include "core/formats/columns/names.h"
#include "core/formats/read_limits.h"

namespace crivo::formats {

namespace {

/// Finds the end of the string that starts at `open`.
std::size_t closingQuote(std::string_view text, std::size_t open) {
    for (std::size_t quote = text.find('"', open + 1); quote != std::string_view::npos;
         quote = text.find('"', quote + 1))
        if (const std::size_t backslashes = quote - 1 - text.find_last_not_of('\\', quote - 1); backslashes % 2 == 0)
            return quote;
    return std::string_view::npos;
}

/// The length of the value at the front of `text`, by its quotes and brackets alone. std::string_view::npos if it does
/// not end there.
std::size_t valueLength(std::string_view text) {
    if (text.substr(0, 1).find_first_of("{[\"") != 0)
        return text.find_first_of(",]} \t\r\n", 1);
    int depth = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"')
            i = closingQuote(text, i);
        else if (c == '{' || c == '[')
            ++depth;
        else if (c == '}' || c == ']')
            --depth;
        if (i == std::string_view::npos)
            break;
        if (depth == 0)
            return i + 1;
    }
    return std::string_view::npos;
}

std::string_view withoutSpace(std::string_view text) {
    return text.substr(std::ranges::find_if_not(text, isSpace) - text.begin());
}

/// Whether the file is one object that maps ids to posts. Only the start of the file is checked.
bool isKeyedById(std::string_view start) {
    std::string_view rest = withoutSpace(start);
    bool onlyObjects = true;
    bool onlyNumberedTexts = true;
    int members = 0;
    for (char before = '{'; rest.starts_with(before); before = ',', ++members) {
        rest = withoutSpace(rest.substr(1));
        const std::size_t keyEnd = rest.starts_with('"') ? closingQuote(rest, 0) : std::string_view::npos;
        const std::size_t colon = rest.find(':', keyEnd);
        if (colon == std::string_view::npos)
            return members > 0;
        const std::string_view key = rest.substr(1, keyEnd - 1);
        rest = withoutSpace(rest.substr(colon + 1));
        if (rest.empty())
            return members > 0;
        onlyObjects &= rest.starts_with('{');
        onlyNumberedTexts &= rest.starts_with('"') && isDigits(key);
        if ((!onlyObjects && !onlyNumberedTexts) || key == "data" || (!isDigits(key) && namesTextOrId(key, {})))
            return false;
        const std::size_t length = valueLength(rest);
        if (length == std::string_view::npos)
            return members > 0;
        rest = withoutSpace(rest.substr(length));
    }
    return members > 0 && (rest.empty() || withoutSpace(rest.substr(1)).empty());
}

} // namespace

JsonValueStream::JsonValueStream(const Input& input)
    : text_(input), keyed_(isKeyedById(text_.peek(limits::megabyte / 4))) {}

const Json* JsonValueStream::next() {
    if (!enterNextValue())
        return nullptr;
    if (closer_ == '}') {
        if (peek() != '"')
            expect('"');
        key_ = parseValue().text;
        expect(':');
    }
    return &parseValue();
}

char JsonValueStream::peek() {
    while (true) {
        const std::string_view rest = withoutSpace(text_.window());
        text_.consume(text_.window().size() - rest.size());
        if (text_.peek(3).starts_with("\uFEFF")) // Left where two files were joined.
            text_.consume(3);
        else if (text_.window().empty() || !isSpace(text_.window().front()))
            return text_.window().empty() ? '\0' : text_.window().front();
    }
}

void JsonValueStream::expect(char wanted) {
    if (peek() == wanted) {
        text_.consume(1);
        return;
    }
    if (text_.window().empty())
        throw BadInput(text_.line(), Message::tr("The JSON stops before its end. Fetch or save the file again."));
    throw BadInput(text_.line(), Message::tr("This is not valid JSON: %1 is missing before “%2”.")
                                     .arg(QChar::fromLatin1(wanted), excerpt(text_.window())));
}

bool JsonValueStream::enterNextValue() {
    if (closer_ && peek() != closer_)
        expect(',');
    while (true) {
        const char c = peek();
        if (closer_ && c == closer_)
            closer_ = 0;
        else if (!closer_ && (c == '[' || (c == '{' && keyed_)))
            closer_ = c == '[' ? ']' : '}';
        else if (closer_ || c != ',')
            break;
        text_.consume(1);
    }
    if (closer_ && text_.window().empty())
        expect(closer_);
    return !text_.window().empty();
}

const Json& JsonValueStream::parseValue() {
    peek();
    line_ = text_.line();
    std::size_t length = valueLength(text_.window());
    while (length == std::string_view::npos && text_.widen())
        length = valueLength(text_.window());
    const std::string_view value = text_.window().substr(0, length);
    text_.consume(value.size());
    return parser_.parse(value, line_);
}

} // namespace crivo::formats
