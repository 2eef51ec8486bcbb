#include "core/ml/augmentation/adaptation.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <set>

#include "core/base/hash.h"
#include "core/base/target_class.h"
#include "core/ml/data/posts.h"
#include "core/text/tokens.h"

namespace crivo::ml {
namespace {

using Hit = text::TermMatcher::Hit;

constexpr std::size_t mostIndicativeWords = 100;
constexpr float leastOdds = 4; // How many times likelier an indicative word is in a target post than in another.

/// The words that are no part of a phrase.
std::vector<text::Token> contextOf(std::string_view post, std::span<const Hit> phrases) {
    std::vector<text::Token> words = text::tokenize(post, mostTokens);
    std::erase_if(words, [&](const text::Token& word) {
        return word.kind != text::TokenKind::Word || std::ranges::any_of(phrases, [&](const Hit& hit) {
                   return word.begin < hit.end && hit.begin < word.end;
               });
    });
    return words;
}

std::set<std::string> formsOf(std::span<const text::Token> words) {
    std::set<std::string> forms;
    for (const text::Token& word : words)
        forms.insert(word.form);
    return forms;
}

/// The post with `filling(i)` in the `i`th place.
template <class Filling>
std::string filled(std::string_view post, std::span<const Hit> places, const Filling& filling) {
    std::string text;
    std::size_t end = 0;
    for (std::size_t i = 0; i < places.size(); ++i) {
        text.append(post.substr(end, places[i].begin - end)).append(filling(i));
        end = places[i].end;
    }
    return text.append(post.substr(end));
}

std::string_view wordsAt(std::string_view post, const Hit& hit) {
    return post.substr(hit.begin, hit.end - hit.begin);
}

} // namespace

std::vector<text::Lexicon::Term> indicativeWords(std::span<const LabelledText> corpus, const Choice& target) {
    using Counts = std::array<float, 2>; // In the other posts, and in the target ones.
    std::map<std::string, Counts> uses;
    Counts posts{1, 1};
    for (const LabelledText& sample : corpus) {
        const std::size_t side = isTarget(sample.choice, target) ? 1 : 0;
        ++posts[side];
        for (const std::string& form : formsOf(contextOf(sample.text, {})))
            ++uses[form][side];
    }
    std::vector<std::pair<float, std::string>> ranked;
    for (const auto& [form, count] : uses)
        if (const float odds = count[1] / posts[1] / ((count[0] + 1) / posts[0]); count[1] >= 3 && odds >= leastOdds)
            ranked.emplace_back(odds, form);
    std::ranges::sort(ranked, std::greater());
    std::vector<text::Lexicon::Term> terms(std::min(ranked.size(), mostIndicativeWords));
    for (std::size_t i = 0; i < terms.size(); ++i)
        terms[i].text = ranked[i].second;
    return terms;
}

PhraseLexicon::PhraseLexicon(std::vector<text::Lexicon::Term> terms)
    : terms_(std::move(terms)), matcher_(text::Lexicon{.terms = terms_}.texts()) {
    for (std::size_t term = 0; term < terms_.size(); ++term)
        if (!terms_[term].category.empty())
            ofCategory_[terms_[term].category].push_back(term);
}

std::vector<Hit> PhraseLexicon::phrasesIn(std::string_view post) const {
    std::vector<Hit> hits = matcher_.find(post);
    std::ranges::sort(hits, {}, [](const Hit& hit) { return std::tuple(hit.begin, ~hit.end, hit.term); });
    std::vector<Hit> apart;
    for (const Hit& hit : hits)
        if (apart.empty() || hit.begin >= apart.back().end)
            apart.push_back(hit);
    return apart;
}

std::optional<std::string> PhraseLexicon::swapped(std::string_view post, std::uint64_t seed) const {
    const std::vector<Hit> phrases = phrasesIn(post);
    std::mt19937_64 random(stableHash(post, seed));
    std::string text = filled(post, phrases, [&](std::size_t i) {
        const auto category = ofCategory_.find(terms_[phrases[i].term].category);
        if (category == ofCategory_.end() || category->second.size() < 2)
            return wordsAt(post, phrases[i]);
        const std::vector<std::size_t>& alternatives = category->second;
        const std::size_t drawn = alternatives[random() % (alternatives.size() - 1)];
        const std::string_view alternative = terms_[drawn == phrases[i].term ? alternatives.back() : drawn].text;
        return alternative.substr(0, alternative.find_last_not_of('*') + 1);
    });
    return text == post ? std::nullopt : std::optional(std::move(text));
}

TemplatePosts::TemplatePosts(std::vector<std::string> posts, const PhraseLexicon& lexicon)
    : lexicon_(lexicon), posts_(std::move(posts)), lengths_(posts_.size(), 1e-6F) {
    for (std::uint32_t index = 0; index < posts_.size(); ++index)
        for (const std::string& form : formsOf(contextOf(posts_[index], lexicon_.phrasesIn(posts_[index]))))
            postsWith_[form].push_back(index);
    for (const auto& [form, templates] : postsWith_)
        for (const float weight = rarity(form); const std::uint32_t index : templates)
            lengths_[index] += weight * weight;
    for (float& length : lengths_)
        length = std::sqrt(length);
}

float TemplatePosts::rarity(const std::string& word) const {
    return std::log(static_cast<float>(posts_.size() + 1) / static_cast<float>(postsWith_.at(word).size()));
}

std::optional<TemplatePosts::Filled> TemplatePosts::fill(std::string_view post) const {
    const std::vector<Hit> phrases = lexicon_.phrasesIn(post);
    if (phrases.empty())
        return std::nullopt;
    std::vector<float> similarity(posts_.size());
    for (const std::string& form : formsOf(contextOf(post, phrases)))
        if (const auto found = postsWith_.find(form); found != postsWith_.end())
            for (const float weight = rarity(form); const std::uint32_t index : found->second)
                similarity[index] += weight * weight / lengths_[index];
    const auto best = std::ranges::max_element(similarity);
    if (best == similarity.end() || *best == 0)
        return std::nullopt;

    const auto index = static_cast<std::size_t>(best - similarity.begin());
    std::vector<Hit> places = lexicon_.phrasesIn(posts_[index]);
    if (places.empty()) {
        const text::Token rarest = std::ranges::max(contextOf(posts_[index], {}), {},
                                                    [&](const text::Token& word) { return rarity(word.form); });
        places.push_back({.begin = rarest.begin, .end = rarest.end});
    }
    // Every phrase must go along, or the label might no longer hold. The last place takes those left over.
    const auto filling = [&](std::size_t i) {
        std::string words(wordsAt(post, phrases[i % phrases.size()]));
        for (std::size_t more = i + 1; i + 1 == places.size() && more < phrases.size(); ++more)
            words.append(" ").append(wordsAt(post, phrases[more]));
        return words;
    };
    return Filled{index, filled(posts_[index], places, filling)};
}

} // namespace crivo::ml
