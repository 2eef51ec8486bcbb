#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "core/ml/features/corpus.h"
#include "core/text/code_points.h"

// A post's features are its distinct words, the character n-grams inside each, and its pairs of neighbouring words.
// They are hashed to slots. Stored filters rest on these hashes: a change here needs a new version of their format.

namespace crivo::ml {

using Slot = std::uint32_t;

inline constexpr unsigned slotBits = 20;
inline constexpr std::size_t slotCount = std::size_t{1} << slotBits;
inline constexpr std::uint64_t ngramSeed = 0xC2B2AE3D27D4EB4FU;

constexpr std::uint64_t extendHash(std::uint64_t hash, std::uint32_t next) {
    return (hash ^ next) * 0x9E3779B97F4A7C15U;
}

constexpr Slot slotOf(std::uint64_t hash) {
    return static_cast<Slot>(hash >> (64 - slotBits));
}

/// Visits the word itself, and the runs of 3 to 5 characters in the word with a space on either side.
template <class Visit>
void forEachWordFeature(const Vocabulary& vocabulary, WordId word, Visit visit) {
    visit(slotOf(extendHash(0, vocabulary.hash(word))));

    // The hashes of the last 1, 2, 3 and 4 characters. Each is extended to make the next.
    std::uint64_t one = extendHash(ngramSeed, ' ');
    std::uint64_t two = 0;
    std::uint64_t three = 0;
    std::uint64_t four = 0;
    int length = 1;
    const auto take = [&](std::uint32_t character) {
        const std::uint64_t five = extendHash(four, character);
        four = extendHash(three, character);
        three = extendHash(two, character);
        two = extendHash(one, character);
        one = extendHash(ngramSeed, character);
        ++length;
        if (length >= 3)
            visit(slotOf(three));
        if (length >= 4)
            visit(slotOf(four));
        if (length >= 5)
            visit(slotOf(five));
    };

    const std::string_view form = vocabulary.form(word);
    for (std::size_t at = 0; at < form.size();) {
        std::uint32_t character = static_cast<unsigned char>(form[at++]);
        while (at < form.size() && !text::startsCodePoint(form[at]))
            character = character << 8U | static_cast<unsigned char>(form[at++]);
        take(character);
    }
    take(' ');
}

constexpr Slot pairSlot(std::uint32_t leftHash, std::uint32_t rightHash) {
    return slotOf(extendHash(extendHash(0x165667B19E3779F9U, leftHash), rightHash));
}

/// A pair is a feature only if one of its words is new to the post. So no pair counts twice.
template <class Token>
constexpr bool formPair(Token left, Token right) {
    return (left.first | right.first) != 0;
}

/// Visits all the features of a post. An n-gram comes once for each distinct word that has it.
template <class Visit>
void forEachFeature(const Corpus& corpus, std::size_t post, Visit visit) {
    const Vocabulary& vocabulary = corpus.vocabulary();
    const auto tokens = corpus.tokens(post);
    for (std::ptrdiff_t i = 0; i < std::ssize(tokens); ++i) {
        if (tokens[i].first)
            forEachWordFeature(vocabulary, tokens[i].word, visit);
        if (i > 0 && formPair(tokens[i - 1], tokens[i]))
            visit(pairSlot(vocabulary.hash(tokens[i - 1].word), vocabulary.hash(tokens[i].word)));
    }
}

} // namespace crivo::ml
