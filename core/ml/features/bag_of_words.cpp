#include "core/ml/features/bag_of_words.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace crivo::ml {
namespace {

/// A post's pairs grow with the square of its words, so only this many of a very long one are paired.
constexpr std::size_t mostPairedWords = 100;

/// Numbers the terms of the posts, and counts the posts that have each.
struct DocumentFrequencies {
    TermIndex index;
    std::vector<int> posts;

    void count(std::span<const Term> terms) {
        ++stamp_;
        for (const Term term : terms) {
            const std::uint32_t number = index.add(term);
            if (number == posts.size()) {
                posts.push_back(0);
                stamps_.push_back(0);
            }
            posts[number] += std::exchange(stamps_[number], stamp_) != stamp_;
        }
    }

private:
    std::vector<std::size_t> stamps_;
    std::size_t stamp_ = 0;
};

Terms pairsAmong(const Text& text, const TermIndex& allowed) {
    Terms words;
    for (const Term word : text.words)
        if (words.size() < mostPairedWords && allowed.find(word) != TermIndex::absent &&
            std::ranges::find(words, word) == words.end())
            words.push_back(word);
    std::ranges::sort(words);
    Terms pairs;
    for (std::size_t right = 1; right < words.size(); ++right)
        for (std::size_t left = 0; left < right; ++left)
            pairs.push_back(joinTerms(~words[left], words[right])); // Not the bigram of the same words.
    return pairs;
}

} // namespace

Terms ngrams(std::span<const Term> items, std::size_t shortest, std::size_t longest) {
    Terms runs;
    runs.reserve(items.size() * (longest - shortest + 1));
    for (std::size_t first = 0; first < items.size(); ++first) {
        Term run = items[first];
        for (std::size_t length = 1; length <= longest && first + length <= items.size(); ++length) {
            run = length == 1 ? run : joinTerms(run, items[first + length - 1]);
            if (length >= shortest)
                runs.push_back(run);
        }
    }
    return runs;
}

std::size_t TermIndex::slotOf(Term term) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = (term * 0xC2B2AE3D27D4EB4FU >> 32U) & mask;
    while (slots_[slot] != absent && terms_[slots_[slot]] != term)
        slot = (slot + 1) & mask;
    return slot;
}

void TermIndex::spread(std::size_t size) {
    slots_.assign(size, absent);
    for (std::uint32_t number = 0; number < terms_.size(); ++number)
        slots_[slotOf(terms_[number])] = number;
}

std::uint32_t TermIndex::add(Term term) {
    if (2 * terms_.size() >= slots_.size())
        spread(4 * slots_.size());
    std::uint32_t& number = slots_[slotOf(term)];
    if (number == absent) {
        number = static_cast<std::uint32_t>(terms_.size());
        terms_.push_back(term);
    }
    return number;
}

void TermIndex::transfer(Archive& archive) {
    archive(terms_);
    if (archive.reading())
        spread(std::bit_ceil(2 * terms_.size() + 2));
}

SparseMatrix Vectorizer::fit(std::span<const Terms> posts, bool tfidf, int leastPosts) {
    DocumentFrequencies frequencies;
    for (const Terms& post : posts)
        frequencies.count(post);
    *this = {};
    for (std::size_t number = 0; number < frequencies.posts.size(); ++number) {
        if (frequencies.posts[number] < leastPosts)
            continue;
        columns_.add(frequencies.index.terms()[number]);
        if (tfidf)
            idf_.push_back(1 + std::log(float(1 + posts.size()) / float(1 + frequencies.posts[number])));
    }
    return transform(posts);
}

SparseMatrix Vectorizer::transform(std::span<const Terms> posts) const {
    SparseMatrix rows(std::max<std::size_t>(columns_.terms().size(), 1));
    std::vector<std::uint32_t> found;
    std::vector<SparseMatrix::Entry> row;
    for (const Terms& post : posts) {
        found.clear();
        for (const Term term : post)
            if (const std::uint32_t column = columns_.find(term); column != TermIndex::absent)
                found.push_back(column);
        std::ranges::sort(found);
        row.clear();
        for (const std::uint32_t column : found) {
            if (row.empty() || row.back().index != column)
                row.push_back({column, 0});
            row.back().value += idf_.empty() ? 1 : idf_[column];
        }
        const float length = idf_.empty() ? 1 : std::sqrt(squaredLength(row));
        for (SparseMatrix::Entry& entry : row)
            entry.value /= length;
        rows.add(row);
    }
    return rows;
}

void Pairs::fit(const Texts& texts, std::span<const int> classes, int labels, double support, double dominance) {
    *this = {};
    const int least = std::max(2, static_cast<int>(std::ceil(support * double(texts.size()))));
    const std::vector<int> totals = countLabels(classes, labels);
    const auto commonest = std::ranges::max_element(totals) - totals.begin();

    // Only what is frequent in the minority can be dominant there, which rules out nearly all pairs unseen.
    DocumentFrequencies words;
    for (std::size_t post = 0; post < texts.size(); ++post)
        if (classes[post] != commonest)
            words.count(texts[post]->words);
    for (std::size_t number = 0; number < words.posts.size(); ++number)
        if (words.posts[number] >= dominance * least)
            words_.add(words.index.terms()[number]);

    TermIndex candidates;
    std::vector<int> counts; // For each candidate, by label.
    for (const bool minority : {true, false}) {
        for (std::size_t post = 0; post < texts.size(); ++post) {
            if ((classes[post] != commonest) != minority)
                continue;
            for (const Term pair : pairsAmong(*texts[post], words_)) {
                const std::size_t number = minority ? candidates.add(pair) : candidates.find(pair);
                counts.resize(candidates.terms().size() * labels);
                if (number != TermIndex::absent)
                    ++counts[number * labels + classes[post]];
            }
        }
    }
    for (std::size_t number = 0; number < candidates.terms().size(); ++number) {
        const auto byLabel = std::span(counts).subspan(number * labels, labels);
        const auto top = std::ranges::max_element(byLabel);
        const int posts = std::reduce(byLabel.begin(), byLabel.end());
        if (posts >= least && *top >= dominance * posts && top - byLabel.begin() != commonest) {
            pairs_.add(candidates.terms()[number]);
            labels_.push_back(static_cast<int>(top - byLabel.begin()));
        }
    }
}

Terms Pairs::in(const Text& text, std::optional<int> label) const {
    if (labels_.empty())
        return {};
    Terms pairs = pairsAmong(text, words_);
    std::erase_if(pairs, [&](Term pair) {
        const std::uint32_t number = pairs_.find(pair);
        return number == TermIndex::absent || (label && labels_[number] != label);
    });
    return pairs;
}

Terms BagOfWords::termsOf(const Text& text, std::optional<int> label) const {
    Terms terms = ngrams(text.words, 1, longest_);
    std::ranges::copy(pairs_.in(text, label), std::back_inserter(terms));
    return terms;
}

SparseMatrix BagOfWords::fit(const Texts& texts, std::span<const int> classes, int labels,
                             const Hyperparameters& parameters) {
    longest_ = isOn(parameters, "bigrams") ? 2 : 1;
    if (parameters.contains("support"))
        pairs_.fit(texts, classes, labels, parameters.at("support"), parameters.at("dominance"));
    std::vector<Terms> posts;
    posts.reserve(texts.size());
    for (std::size_t post = 0; post < texts.size(); ++post)
        posts.push_back(termsOf(*texts[post], classes[post]));
    return vectorizer_.fit(posts, isOn(parameters, "tfidf"));
}

SparseMatrix BagOfWords::transform(const Texts& texts) const {
    std::vector<Terms> posts;
    posts.reserve(texts.size());
    for (const Text* text : texts)
        posts.push_back(termsOf(*text, {}));
    return vectorizer_.transform(posts);
}

} // namespace crivo::ml
