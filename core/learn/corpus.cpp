#include "core/learn/corpus.h"

#include <algorithm>
#include <bitset>
#include <cmath>

#include "core/learn/features.h"
#include "core/text/tokens.h"

namespace crivo::learn {
namespace {

/// Counted into every post's length, so that a post of one word does not speak as loudly as a sentence.
constexpr float lengthPrior = 20;

} // namespace

void Corpus::add(std::string_view text) {
    const std::vector<text::Token> split = text::tokenize(text, longestPost);
    if (size() % postsPerBlock == 0) {
        if (!blocks_.empty())
            blocks_.back().shrink_to_fit();
        blocks_.emplace_back();
    }
    std::vector<Occurrence>& block = blocks_.back();
    const auto start = static_cast<std::uint32_t>(block.size());
    const auto stamp = static_cast<std::uint32_t>(size() + 1);
    std::size_t features = 0;
    for (const text::Token& token : split) {
        const WordId word = vocabulary_.intern(token.form);
        if (word == lastSeen_.size())
            lastSeen_.push_back(0);
        const bool first = lastSeen_[word] != stamp;
        lastSeen_[word] = stamp;
        block.push_back({word, first});
        if (first)
            forEachWordFeature(vocabulary_, word, [&](Slot) { ++features; });
    }
    posts_.push_back(
        {start, static_cast<std::uint32_t>(split.size()), 1 / std::sqrt(lengthPrior + static_cast<float>(features))});
}

float Corpus::similarity(std::size_t a, std::size_t b) const {
    // Dice's coefficient. Most posts share few words, and the bits rule out nearly all the others without a search.
    const auto inA = tokens(a);
    std::bitset<1024> maybeInA;
    int words = 0;
    for (const Occurrence token : inA) {
        maybeInA[token.word % maybeInA.size()] = true;
        words += token.first;
    }
    int shared = 0;
    for (const Occurrence token : tokens(b)) {
        words += token.first;
        if (token.first && maybeInA[token.word % maybeInA.size()])
            shared += std::ranges::any_of(inA, [&](Occurrence other) { return other.word == token.word; });
    }
    return words == 0 ? 1 : 2 * static_cast<float>(shared) / static_cast<float>(words);
}

std::uint64_t Corpus::fingerprint(std::size_t post) const {
    std::uint64_t hash = 1;
    for (const Occurrence token : tokens(post))
        hash = extendHash(hash, vocabulary_.hash(token.word));
    return hash;
}

} // namespace crivo::learn
