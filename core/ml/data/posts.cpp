#include "core/ml/data/posts.h"

#include <algorithm>
#include <map>

#include "core/base/hash.h"
#include "core/ml/features/corpus.h"
#include "core/text/tokens.h"

namespace crivo::ml {

Text::Text(std::string original, std::string partsOfSpeech) : raw(std::move(original)), tags(std::move(partsOfSpeech)) {
    for (const std::string& word : wordsOf(raw))
        words.push_back(stableHash(word));
}

std::vector<std::string> wordsOf(std::string_view text) {
    std::vector<std::string> words;
    for (text::Token& token : text::tokenize(text, Corpus::longestPost))
        if (token.kind != text::TokenKind::Symbol)
            words.push_back(std::move(token.form));
    return words;
}

void Lesson::add(const Text* text, int label, std::size_t group) {
    texts.push_back(text);
    labels.push_back(label);
    groups.push_back(group);
}

Lesson Lesson::select(std::span<const std::size_t> positions) const {
    return {ml::select(texts, positions), ml::select(labels, positions), ml::select(groups, positions)};
}

Dataset taskOf(const Lesson& dataset, const Setup& setup) {
    Dataset dataset{setup.values.empty() ? Kind::Single : Kind::Ordinal, setup.labels, {}, setup.target};
    for (std::size_t post = 0; post < dataset.size(); ++post)
        dataset.examples.push_back({post, {dataset.labels[post]}});
    return dataset;
}

std::vector<int> countLabels(std::span<const int> labels, int count) {
    std::vector<int> totals(count);
    for (const int label : labels)
        ++totals[label];
    return totals;
}

std::vector<int> dealFolds(const Lesson& dataset, int labels, int folds, std::uint64_t seed) {
    std::map<std::size_t, Positions> byGroup;
    for (std::size_t post = 0; post < dataset.size(); ++post)
        byGroup[dataset.groups[post]].push_back(post);
    std::vector<Positions> groups;
    groups.reserve(byGroup.size());
    for (auto& [group, posts] : byGroup)
        groups.push_back(std::move(posts));
    std::ranges::shuffle(groups, Random(seed));
    // The large ones go first, and leave the small ones to even the folds out.
    std::ranges::stable_sort(groups, std::greater(), &Positions::size);

    const std::vector<int> totals = countLabels(dataset.labels, labels);
    std::vector held(folds, std::vector<double>(labels)); // The share of each label that each fold has so far.
    std::vector<std::size_t> sizes(folds);
    std::vector<int> dealt(dataset.size());
    for (const Positions& group : groups) {
        // This is what the group would add to the sum of the squared shares, less a part that no fold can avoid.
        const auto crowding = [&](int fold) {
            double sum = 0;
            for (const std::size_t post : group)
                sum += held[fold][dataset.labels[post]] / totals[dataset.labels[post]];
            return std::pair(sum, sizes[fold]);
        };
        const int fold = std::ranges::min(std::views::iota(0, folds), {}, crowding);
        for (const std::size_t post : group) {
            dealt[post] = fold;
            held[fold][dataset.labels[post]] += 1.0 / totals[dataset.labels[post]];
        }
        sizes[fold] += group.size();
    }
    return dealt;
}

Split splitAt(std::span<const int> folds, int fold) {
    Split split;
    for (std::size_t post = 0; post < folds.size(); ++post)
        (folds[post] == fold ? split.test : split.training).push_back(post);
    return split;
}

} // namespace crivo::ml
