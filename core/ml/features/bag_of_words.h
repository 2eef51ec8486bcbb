#pragma once

#include <optional>

#include "core/ml/data/dataset.h"
#include "core/ml/data/hyperparameters.h"

namespace crivo::ml {

/// The runs of `shortest` to `longest` items.
Terms ngrams(std::span<const Term> items, std::size_t shortest, std::size_t longest);

/// Numbers distinct terms from 0, in the order added.
class TermIndex {
public:
    static constexpr std::uint32_t absent = ~0U;

    std::uint32_t add(Term term);
    std::uint32_t find(Term term) const { return slots_[slotOf(term)]; }
    const Terms& terms() const { return terms_; }
    void transfer(Archive& archive);

private:
    std::size_t slotOf(Term term) const;
    void spread(std::size_t size);

    Terms terms_;
    std::vector<std::uint32_t> slots_ = std::vector(64, absent); // Open addressing, at most half full.
};

/// Gives each term of the training posts a column. Values are counts, or TF-IDF as scikit-learn has it by default.
class Vectorizer {
public:
    /// Leaves out the terms that fewer than `leastPosts` have.
    SparseMatrix fit(std::span<const Terms> posts, bool tfidf, int leastPosts = 1);
    SparseMatrix transform(std::span<const Terms> posts) const;
    void transfer(Archive& archive) { archive(columns_, idf_); }

private:
    TermIndex columns_;
    std::vector<float> idf_; ///< Empty for counts.
};

/// Silva's compound features: pairs of words that occur together, in any order, mostly in a minority class.
class Pairs {
public:
    /// A pair must be in the share `support` of all posts, and in two at least. The share `dominance` of those must
    /// have one label, which may be any but the commonest.
    void fit(const Texts& texts, std::span<const int> classes, int labels, double support, double dominance);

    /// Those in a text. A training post gives its label, and gets only the pairs of that label.
    Terms in(const Text& text, std::optional<int> label = {}) const;

    void transfer(Archive& archive) { archive(words_, pairs_, labels_); }

private:
    TermIndex words_; ///< Those that are frequent enough to be in a pair.
    TermIndex pairs_;
    std::vector<int> labels_;
};

/// From posts to bags of words, by the hyperparameters `tfidf`, `bigrams`, `support` and `dominance`.
class BagOfWords {
public:
    /// `classes` has the label of each text, out of `labels`.
    SparseMatrix fit(const Texts& texts, std::span<const int> classes, int labels, const Hyperparameters& parameters);
    SparseMatrix transform(const Texts& texts) const;
    void transfer(Archive& archive) { archive(longest_, pairs_, vectorizer_); }

private:
    Terms termsOf(const Text& text, std::optional<int> label) const;

    std::size_t longest_ = 1;
    Pairs pairs_;
    Vectorizer vectorizer_;
};

} // namespace crivo::ml
