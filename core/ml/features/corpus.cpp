#include "core/ml/features/corpus.h"

#include <algorithm>
#include <cmath>

#include "core/ml/features/hashed_ngrams.h"
#include "core/text/tokens.h"

namespace crivo::ml {
namespace {

/// Counted into every post's length, so that a post of one word does not weigh as much as a sentence.
constexpr float lengthPrior = 20;

constexpr std::size_t wordsPerBlock = 1U << 15;
constexpr std::size_t tokensPerBlock = 1U << 21;

} // namespace

void Corpus::add(std::string_view text) {
    const std::vector<text::Token> split = text::tokenize(text, mostTokens);
    if (wordStates_.empty() || blocks_.back().words.size() + split.size() > wordsPerBlock ||
        blocks_.back().tokens.size() + split.size() >= tokensPerBlock)
        startBlock();
    Block& block = blocks_.back();
    const auto start = static_cast<std::uint32_t>(block.tokens.size());
    const auto stamp = static_cast<std::uint32_t>(size() + 1);
    int features = 0;
    for (const text::Token& token : split) {
        const WordId word = vocabulary_.intern(token.form);
        if (word == wordStates_.size())
            wordStates_.emplace_back();
        WordState& seen = wordStates_[word];
        if (seen.features == 0) {
            seen.place = static_cast<std::uint16_t>(block.words.size());
            block.words.push_back(word);
            forEachWordFeature(vocabulary_, word, [&](Slot) { ++seen.features; });
        }
        const bool first = std::exchange(seen.posts, stamp) != stamp;
        block.tokens.push_back({seen.place, first});
        features += first ? seen.features : 0;
    }
    posts_.push_back({static_cast<std::uint32_t>(blocks_.size() - 1), start, static_cast<std::uint32_t>(split.size()),
                      1 / std::sqrt(lengthPrior + static_cast<float>(features))});
}

void Corpus::startBlock() {
    if (!blocks_.empty())
        blocks_.back().tokens.shrink_to_fit();
    blocks_.emplace_back();
    wordStates_.assign(vocabulary_.size() + 1, {});
}

void Corpus::append(Corpus later) {
    std::vector<WordId> ownId(later.vocabulary_.size());
    for (WordId word = 0; word < ownId.size(); ++word)
        ownId[word] = vocabulary_.intern(later.vocabulary_.form(word));
    for (Post post : later.posts_) {
        post.block += static_cast<std::uint32_t>(blocks_.size());
        posts_.push_back(post);
    }
    for (Block& block : later.blocks_) {
        for (WordId& word : block.words)
            word = ownId[word];
        block.words.shrink_to_fit();
        block.tokens.shrink_to_fit();
        blocks_.push_back(std::move(block));
    }
    wordStates_.clear();
}

void Corpus::transfer(Archive& archive) {
    archive(vocabulary_, posts_, blocks_);
    wordStates_.clear();
}

float Corpus::similarity(std::size_t a, std::size_t b) const {
    // Dice's coefficient. The first post's words are marked while the second's are looked up.
    thread_local std::vector<bool> marked;
    marked.resize(std::max(marked.size(), vocabulary_.size()));
    int words = 0;
    int shared = 0;
    for (const WordOccurrence token : tokens(a)) {
        marked[token.word] = true;
        words += token.first;
    }
    for (const WordOccurrence token : tokens(b)) {
        words += token.first;
        shared += token.first && marked[token.word];
    }
    for (const WordOccurrence token : tokens(a))
        marked[token.word] = false;
    return words == 0 ? 1 : 2 * static_cast<float>(shared) / static_cast<float>(words);
}

std::uint64_t Corpus::fingerprint(std::size_t post) const {
    std::uint64_t hash = 1;
    for (const WordOccurrence token : tokens(post))
        hash = extendHash(hash, vocabulary_.hash(token.word));
    return hash;
}

} // namespace crivo::ml
