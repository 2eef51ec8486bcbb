#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/ml/data/sparse_matrix.h"

namespace crivo::ml {

/// Models read this many tokens of a post, and ignore the rest.
inline constexpr std::size_t mostTokens = 2000;

/// The hash of a word, an n-gram or a pair of words.
using Term = std::uint64_t;
using Terms = std::vector<Term>;

/// The term for two terms in this order.
constexpr Term joinTerms(Term left, Term right) {
    return ((left << 23U | left >> 41U) + right) * 0x9E3779B97F4A7C15U;
}

/// A post as classifiers read it. Nothing in it depends on other labelled posts, so all folds can share it.
struct Text {
    Text() = default;
    explicit Text(std::string original, std::string parentText = {});

    std::string raw;
    std::string parent; ///< The text of the post that it answers. Empty if there is none.
    std::string tags;   ///< Parts of speech, with spaces between them. Empty if unknown.
    Terms words;

    void transfer(Archive& archive) { archive(raw, parent, tags, words); }
};

using Texts = std::vector<const Text*>;

/// The input of a classifier. A post is known by its position. The texts must outlive it.
struct Posts {
    Texts texts;
    SparseMatrix bags; ///< A bag of words for each post. Pipeline fills this in for the models that read it.
};

Posts postsOf(std::span<const Text> texts);

/// One string of each text, such as &Text::raw.
std::vector<std::string> stringsOf(const Texts& texts, std::string Text::* field = &Text::raw);

/// The words behind Text::words: the filter's tokens without the punctuation.
std::vector<std::string> wordsOf(std::string_view text);

} // namespace crivo::ml
