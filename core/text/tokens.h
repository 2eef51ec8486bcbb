#pragma once

#include <cstddef>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace crivo::text {

enum class TokenKind { Word, Number, Emoji, Symbol, Mention, Link };

struct Token {
    std::string form; ///< What a model sees: valid UTF-8, and never empty.
    TokenKind kind = TokenKind::Word;
    std::size_t begin = 0; ///< The bytes of the original text that it came from.
    std::size_t end = 0;
};

/// A word's form is cut after this many characters.
inline constexpr std::size_t longestForm = 40;

/// Cleans any bytes for a model and splits them, stopping after `limit` tokens. Tokens are in order and do not overlap.
///
///     Sooooo ＧＯＯＤ!!!        soo good !         no letter case, styled letters or elongation
///     @ana https://x.org/a      @ ://              who and where are dropped
///     #SaveThePark              # save the park
///     12 1234567                12 0               short numbers can be codes; long ones are all alike
///     👍🏽👍 &amp; &#128512;       👍 & 😀             no skin tones or repeats; HTML entities are decoded
///
/// Each Chinese or Japanese character is a word. Thai, Lao, Khmer and Burmese are split by ICU's dictionaries.
std::vector<Token> tokenize(std::string_view text, std::size_t limit = std::numeric_limits<std::size_t>::max());

} // namespace crivo::text
