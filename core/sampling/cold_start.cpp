#include "core/sampling/cold_start.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/sampling/term_hits.h"
#include "core/text/lexicon.h"
#include "core/text/tokens.h"

namespace crivo::sampling {
namespace {

constexpr std::size_t stemBytes = 6; // Enough for "threatens" to match "threatened", in any suffixing language.
constexpr float commonShare = 0.05F; // A word in a larger share of posts than this is ignored.

using Stems = std::set<std::string, std::less<>>;

std::string stemOf(std::string_view form) {
    return text::matchingForm(form).substr(0, stemBytes);
}

Stems stemsOf(std::string_view words) {
    Stems stems;
    for (const text::Token& token : text::tokenize(words))
        if (token.kind == text::TokenKind::Word || token.kind == text::TokenKind::Emoji)
            stems.insert(stemOf(token.form));
    return stems;
}

/// Each word's weight as evidence for a target label. Rare words that occur in the hints weigh most.
std::vector<float> worthOfWords(const ml::Corpus& corpus, const ColdStartHints& hints) {
    const ml::Vocabulary& vocabulary = corpus.vocabulary();
    std::vector<float> posts(vocabulary.size());
    for (std::size_t post = 0; post < corpus.size(); ++post)
        for (const ml::WordOccurrence token : corpus.tokens(post))
            posts[token.word] += token.first;

    const Stems target = stemsOf(hints.target);
    const Stems others = stemsOf(hints.others);
    std::vector<float> worth(vocabulary.size());
    for (ml::WordId word = 0; word < worth.size(); ++word)
        if (const std::string stem = stemOf(vocabulary.form(word)); target.contains(stem))
            worth[word] = others.contains(stem) ? 0 : 1;
    for (const std::size_t example : hints.examples)
        for (const ml::WordOccurrence token : corpus.tokens(example))
            worth[token.word] += token.first;

    const float common = std::max(commonShare * static_cast<float>(corpus.size()), 10.0F);
    for (std::size_t word = 0; word < worth.size(); ++word)
        if (worth[word] > 0)
            worth[word] *= std::clamp(std::log(common / posts[word]), 0.0F, 3.0F);
    return worth;
}

} // namespace

std::vector<float> coldStartScores(const ml::Corpus& corpus, const ColdStartHints& hints) {
    const std::vector<float> worth = worthOfWords(corpus, hints);

    // Lexicon terms were chosen to find such posts, and the guidelines' words were not. So one lexicon term outranks
    // any number of guideline words.
    std::vector<float> scores(corpus.size());
    if (!hints.terms.empty())
        sampling::forEachHit(corpus, hints.terms, [&](std::size_t post, std::size_t) { ++scores[post]; });
    const auto squash = [](float amount) { return amount / (1 + amount); };
    for (std::size_t post = 0; post < scores.size(); ++post) {
        float shared = 0;
        for (const ml::WordOccurrence token : corpus.tokens(post))
            shared += worth[token.word] * token.first;
        // Normalise by length, as long posts share words by chance. The 20 keeps very short posts from winning.
        scores[post] =
            squash(scores[post] + squash(shared / std::sqrt(static_cast<float>(corpus.tokens(post).size() + 20))));
    }
    if (std::ranges::all_of(scores, [](float score) { return score == 0; }))
        scores.clear();
    return scores;
}

} // namespace crivo::sampling
