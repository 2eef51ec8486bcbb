#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace crivo::text {

/// The part that a character plays when a text is split.
enum class Role : unsigned char {
    Space,     ///< Also control characters, and bytes that are not UTF-8.
    Letter,    ///< Of a script that puts spaces between words.
    Digit,     ///< Of any script.
    Mark,      ///< An accent, a vowel sign or the like, which belongs to the character before it.
    Invisible, ///< Joiners, soft hyphens, direction marks, variation selectors and skin tones.
    Ideograph, ///< Chinese characters and Japanese kana.
    Unspaced,  ///< A letter of Thai, Lao, Khmer, Burmese or another alphabet written without spaces.
    Emoji,     ///< A whole emoji, or one of the pictures that joiners make into one.
    Flag,      ///< One of the two letters that make a flag.
    Symbol,    ///< Punctuation and everything else.
};

struct Character {
    char32_t code = 0;
    Role role = Role::Space;
    std::size_t end = 0; ///< The byte after it.
};

constexpr bool isAsciiDigit(char32_t c) {
    return c >= '0' && c <= '9';
}

constexpr bool isAsciiUpper(char32_t c) {
    return c >= 'A' && c <= 'Z';
}

constexpr bool isAsciiLetter(char32_t c) {
    return isAsciiUpper(c) || (c >= 'a' && c <= 'z');
}

constexpr char asciiLower(char32_t c) {
    return static_cast<char>(isAsciiUpper(c) ? c - 'A' + 'a' : c);
}

constexpr bool inWord(Role role) {
    return role == Role::Letter || role == Role::Digit;
}

constexpr bool attaches(Role role) {
    return role == Role::Mark || role == Role::Invisible;
}

Role roleBeyondAscii(char32_t code);
Character decodeBeyondAscii(std::string_view text, std::size_t at);

inline Role roleOf(char32_t code) {
    if (code >= 0x80)
        return roleBeyondAscii(code);
    if (isAsciiLetter(code))
        return Role::Letter;
    if (isAsciiDigit(code))
        return Role::Digit;
    return code <= ' ' || code == 0x7F ? Role::Space : Role::Symbol;
}

/// The character that starts at byte `at` of the text, which need not be valid UTF-8. Returns a space past the end.
inline Character decode(std::string_view text, std::size_t at) {
    const char32_t byte = at < text.size() ? static_cast<unsigned char>(text[at]) : U' ';
    return byte < 0x80 ? Character{byte, roleOf(byte), at + 1} : decodeBeyondAscii(text, at);
}

/// No script stacks this many marks on a letter. Leave out any more before folding, which is quadratic in them.
inline constexpr int mostMarks = 30;

bool isUpper(char32_t code);
bool isLower(char32_t code);

void appendUtf8(std::string& text, char32_t code);

/// Unicode's NFKC_Casefold: composed, without letter case or invisible characters, and with wide, bold and other
/// styled letters made plain. Takes valid UTF-8.
std::string foldCase(std::string_view text);

/// Takes the accents off folded Latin, Greek, Arabic and Hebrew letters, and turns ё into е. Other marks are part of
/// the spelling, and stay.
std::string dropAccents(std::string_view folded);

} // namespace crivo::text
