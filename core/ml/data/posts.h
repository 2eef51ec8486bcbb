#pragma once

#include <cstdint>
#include <functional>
#include <random>
#include <span>
#include <string>
#include <vector>

#include "core/ml/data/archive.h"
#include "core/ml/data/dataset.h"

/// Comparing methods. docs/comparison.md describes the protocol.
namespace crivo::ml {

using Random = std::mt19937_64;

/// The hash of a word, an n-gram or a pair of words.
using Term = std::uint64_t;
using Terms = std::vector<Term>;

/// A term for two in this order.
constexpr Term joinTerms(Term left, Term right) {
    return ((left << 23U | left >> 41U) + right) * 0x9E3779B97F4A7C15U;
}

/// A post as methods read it. Nothing in it depends on any other post, so all folds share it.
struct Text {
    explicit Text(std::string original, std::string partsOfSpeech = {});

    std::string raw;
    std::string tags; ///< Parts of speech, with spaces between them. Empty if unknown.
    Terms words;
};

using Texts = std::vector<const Text*>;

/// The forms behind Text::words: the filter's tokens, less the punctuation.
std::vector<std::string> wordsOf(std::string_view text);

template <class Item>
std::vector<Item> select(const std::vector<Item>& items, std::span<const std::size_t> positions) {
    std::vector<Item> selected;
    selected.reserve(positions.size());
    for (const std::size_t position : positions)
        selected.push_back(items[position]);
    return selected;
}

/// Labelled posts. The three lists are in step.
struct Lesson {
    Texts texts;
    std::vector<int> labels;
    Positions groups; ///< Posts of one group never fall on both sides of a split.

    std::size_t size() const { return texts.size(); }
    void add(const Text* text, int label, std::size_t group);
    Lesson select(std::span<const std::size_t> positions) const;
};

class LabNetworks;

/// What a method knows besides its dataset.
struct Setup {
    int labels = 0;
    std::vector<double> values; ///< Each label's number on a scale. Empty for any other question.
    Choice target;
    std::uint64_t seed = 0;
    std::function<void()> poll = [] {};    ///< Called now and then, from any thread. It may throw Cancelled.
    const LabNetworks* networks = nullptr; ///< Only the trainer has them.

    Random random() const { return Random(seed); }
};

/// A dataset as the loops take it. Its posts keep their positions.
Dataset taskOf(const Lesson& dataset, const Setup& setup);

/// How many there are of each label.
std::vector<int> countLabels(std::span<const int> labels, int count);

/// A fold for each post, with every group in one fold and every label spread as evenly as the groups allow.
std::vector<int> dealFolds(const Lesson& dataset, int labels, int folds, std::uint64_t seed);

/// The positions outside a fold, and those in it.
struct Split {
    Positions training;
    Positions test;
};
Split splitAt(std::span<const int> folds, int fold);

} // namespace crivo::ml
