#include "core/aids/cold_start.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/text/lexicon.h"
#include "core/text/tokens.h"

namespace crivo::aids {
namespace {

constexpr std::size_t stemBytes = 6; // Enough for "threatens" to meet "threatened", in any language with endings.
constexpr float commonShare = 0.05F; // A word in more posts than this says nothing of a post.

using Stems = std::set<std::string, std::less<>>;

Stems stemsOf(std::string_view words) {
    Stems stems;
    for (const text::Token& token : text::tokenize(words))
        if (token.kind == text::TokenKind::Word || token.kind == text::TokenKind::Emoji)
            stems.insert(text::matchingForm(token.form).substr(0, stemBytes));
    return stems;
}

/// How much each word of the corpus speaks for a sought label: its rarity, if the hints have it.
std::vector<float> worthOfWords(const learn::Corpus& corpus, std::span<const std::string> forms, const Hints& hints) {
    std::vector<float> posts(forms.size());
    for (std::size_t post = 0; post < corpus.size(); ++post)
        for (const learn::Occurrence token : corpus.tokens(post))
            posts[token.word] += token.first;

    const Stems sought = stemsOf(hints.sought);
    const Stems others = stemsOf(hints.others);
    std::vector<float> worth(forms.size());
    for (std::size_t word = 0; word < worth.size(); ++word)
        if (const auto stem = std::string_view(forms[word]).substr(0, stemBytes); sought.contains(stem))
            worth[word] = others.contains(stem) ? 0 : 1;
    for (const std::size_t example : hints.examples)
        for (const learn::Occurrence token : corpus.tokens(example))
            worth[token.word] += token.first;

    const float common = std::max(commonShare * static_cast<float>(corpus.size()), 10.0F);
    for (std::size_t word = 0; word < worth.size(); ++word)
        if (worth[word] > 0)
            worth[word] *= std::clamp(std::log(common / posts[word]), 0.0F, 3.0F);
    return worth;
}

/// How many of the terms each post has.
std::vector<float> countTerms(const learn::Corpus& corpus, std::span<const std::string> forms,
                              std::span<const std::string> terms) {
    std::vector<float> counts(corpus.size());
    if (terms.empty())
        return counts;
    const text::TermMatcher matcher(terms);
    std::vector<std::vector<std::size_t>> startingAt(forms.size());
    std::ranges::transform(forms, startingAt.begin(),
                           [&](const std::string& form) { return matcher.startingAt(form); });
    for (std::size_t post = 0; post < corpus.size(); ++post) {
        std::set<std::size_t> found;
        for (auto rest = corpus.tokens(post); !rest.empty(); rest = rest.subspan(1))
            for (const std::size_t term : startingAt[rest.front().word]) {
                std::size_t place = 1;
                while (place < std::min(matcher.length(term), rest.size()) &&
                       matcher.fits(term, place, forms[rest[place].word]))
                    ++place;
                if (place == matcher.length(term))
                    found.insert(term);
            }
        counts[post] = static_cast<float>(found.size());
    }
    return counts;
}

} // namespace

std::vector<float> likeness(const learn::Corpus& corpus, const Hints& hints) {
    std::vector<std::string> forms(corpus.vocabulary().size());
    for (learn::WordId word = 0; word < forms.size(); ++word)
        forms[word] = text::matchingForm(corpus.vocabulary().form(word));
    const std::vector<float> worth = worthOfWords(corpus, forms, hints);

    // A lexicon's term was chosen to find such posts, and a guideline's word was not. So one outranks any number of the
    // other.
    std::vector<float> scores = countTerms(corpus, forms, hints.terms);
    const auto squash = [](float amount) { return amount / (1 + amount); };
    for (std::size_t post = 0; post < scores.size(); ++post) {
        float shared = 0;
        for (const learn::Occurrence token : corpus.tokens(post))
            shared += worth[token.word] * token.first;
        // Long posts share words by chance, and the shortest must not win by one.
        scores[post] =
            squash(scores[post] + squash(shared / std::sqrt(static_cast<float>(corpus.tokens(post).size() + 20))));
    }
    if (std::ranges::all_of(scores, [](float score) { return score == 0; }))
        scores.clear();
    return scores;
}

} // namespace crivo::aids
