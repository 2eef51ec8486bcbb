#pragma once

#include <algorithm>
#include <string>
#include <string_view>

namespace crivo::formats {

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool isLineEnd(char c) {
    return c == '\n' || c == '\r';
}

constexpr bool isSpace(char c) {
    return c == ' ' || c == '\t' || isLineEnd(c);
}

constexpr bool isDigits(std::string_view text) {
    return !text.empty() && std::ranges::all_of(text, isDigit);
}

/// Removes the white space at both ends, including the no-break spaces that come with text pasted from a web page.
constexpr std::string_view trimmed(std::string_view text) {
    constexpr std::string_view noBreak = "\u00a0";
    while (!text.empty() && (isSpace(text.front()) || text.starts_with(noBreak)))
        text.remove_prefix(isSpace(text.front()) ? 1 : noBreak.size());
    while (!text.empty() && (isSpace(text.back()) || text.ends_with(noBreak)))
        text.remove_suffix(isSpace(text.back()) ? 1 : noBreak.size());
    return text;
}

/// Turns `7.0` into `7`. Some programs write whole numbers that way in a column with missing values. Any other text is
/// unchanged.
constexpr std::string_view withoutZeroFraction(std::string_view text) {
    const std::size_t point = text.ends_with('0') ? text.find_last_not_of('0') : std::string_view::npos;
    const bool whole = point != std::string_view::npos && text[point] == '.' && isDigits(text.substr(0, point));
    return whole ? text.substr(0, point) : text;
}

/// Whether the text is a number, such as `7`, `-0.5`, `0,5` or `1e-3`.
constexpr bool isNumber(std::string_view text) {
    text = trimmed(text);
    return !text.empty() && isDigit(text.back()) &&
           text.find_first_not_of("0123456789+-.,eE") == std::string_view::npos && text.front() != 'e' &&
           text.front() != 'E';
}

/// Use this for keywords only. Names that people choose are compared with text::nameKey().
inline std::string asciiLower(std::string_view text) {
    std::string lower(text);
    for (char& c : lower)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

} // namespace crivo::formats
