#include "core/text/characters.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>
#include <unicode/utf8.h>

#include "core/base/error.h"

namespace crivo::text {
namespace {

UScriptCode scriptOf(char32_t code) {
    UErrorCode status = U_ZERO_ERROR;
    return uscript_getScript(static_cast<UChar32>(code), &status);
}

Role letterRole(UChar32 code) {
    if (u_getIntPropertyValue(code, UCHAR_LINE_BREAK) == U_LB_COMPLEX_CONTEXT)
        return Role::Unspaced;
    // The voicing signs of half-width kana are letters to Unicode, but fold into the kana before them.
    if (u_hasBinaryProperty(code, UCHAR_GRAPHEME_EXTEND))
        return Role::Mark;
    const bool kana = uscript_hasScript(code, USCRIPT_HIRAGANA) || uscript_hasScript(code, USCRIPT_KATAKANA);
    return kana || scriptOf(code) == USCRIPT_HAN ? Role::Ideograph : Role::Letter;
}

Role lookUpRole(UChar32 code) {
    constexpr UChar32 tatweel = 0x640; // Stretches an Arabic word.
    if (code == tatweel || u_hasBinaryProperty(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) ||
        u_hasBinaryProperty(code, UCHAR_EMOJI_MODIFIER))
        return Role::Invisible;
    if (u_hasBinaryProperty(code, UCHAR_REGIONAL_INDICATOR))
        return Role::Flag;
    if (u_hasBinaryProperty(code, UCHAR_EXTENDED_PICTOGRAPHIC))
        return Role::Emoji;
    const std::uint32_t category = U_GET_GC_MASK(code);
    if (category & U_GC_M_MASK)
        return Role::Mark;
    if (category & U_GC_ND_MASK)
        return Role::Digit;
    if (u_isUAlphabetic(code))
        return letterRole(code);
    return category & (U_GC_Z_MASK | U_GC_CC_MASK | U_GC_CS_MASK) ? Role::Space : Role::Symbol;
}

std::string normalize(const icu::Normalizer2* (*form)(UErrorCode&), std::string_view text) {
    std::string normal;
    icu::StringByteSink<std::string> sink(&normal);
    UErrorCode status = U_ZERO_ERROR;
    if (const icu::Normalizer2* normalizer = form(status))
        normalizer->normalizeUTF8(0, text, sink, nullptr, status);
    if (U_FAILURE(status))
        throw Error(Message::tr("The Unicode tables could not be used (%1). Install Crivo again.")
                        .arg(QLatin1StringView(u_errorName(status))));
    return normal;
}

bool accentsAreOptional(char32_t base) {
    const UScriptCode script = scriptOf(base);
    return script == USCRIPT_LATIN || script == USCRIPT_GREEK || script == USCRIPT_ARABIC || script == USCRIPT_HEBREW ||
           base == U'е' || isAsciiDigit(base);
}

/// Unicode does not decompose the letters whose accent is a stroke.
char32_t withoutStroke(char32_t code) {
    constexpr std::u32string_view struck = U"đħıłø";
    constexpr std::u32string_view plain = U"dhilo";
    const std::size_t at = struck.find(code);
    return at == std::u32string_view::npos ? code : plain[at];
}

} // namespace

Role roleBeyondAscii(char32_t code) {
    // The alphabets come first in Unicode, and a table of them saves half a dozen look-ups a letter.
    static const auto alphabets = [] {
        std::array<Role, 0x2100> roles{};
        for (std::size_t i = 0; i < roles.size(); ++i)
            roles[i] = lookUpRole(static_cast<UChar32>(i));
        return roles;
    }();
    return code < alphabets.size() ? alphabets[code] : lookUpRole(static_cast<UChar32>(code));
}

Character decodeBeyondAscii(std::string_view text, std::size_t at) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data() + at);
    const int available = static_cast<int>(std::min<std::size_t>(text.size() - at, U8_MAX_LENGTH));
    int length = 0;
    UChar32 code = 0;
    U8_NEXT(bytes, length, available, code); // NOLINT(bugprone-inc-dec-in-conditions): inside ICU's macro.
    if (code < 0)
        return {U' ', Role::Space, at + length};
    return {static_cast<char32_t>(code), roleBeyondAscii(code), at + length};
}

bool isUpper(char32_t code) {
    return u_isupper(static_cast<UChar32>(code));
}

bool isLower(char32_t code) {
    return u_islower(static_cast<UChar32>(code));
}

void appendUtf8(std::string& text, char32_t code) {
    std::array<char, U8_MAX_LENGTH> bytes{};
    std::size_t length = 0;
    U8_APPEND_UNSAFE(bytes, length, code);
    text.append(bytes.data(), length);
}

std::string foldCase(std::string_view text) {
    return normalize(icu::Normalizer2::getNFKCCasefoldInstance, text);
}

std::string dropAccents(std::string_view folded) {
    const std::string apart = normalize(icu::Normalizer2::getNFDInstance, folded);
    std::string bare;
    char32_t base = 0;
    for (std::size_t at = 0; at < apart.size();) {
        const Character c = decode(apart, at);
        if (c.role != Role::Mark)
            base = c.code;
        if (c.role != Role::Mark || !accentsAreOptional(base))
            appendUtf8(bare, withoutStroke(c.code));
        at = c.end;
    }
    return normalize(icu::Normalizer2::getNFCInstance, bare);
}

} // namespace crivo::text
