#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/span.h"
#include "core/ml/data/matrix.h"
#include "core/text/tokens.h"

/// Sequence tagging: models that find spans in a text. docs/methods/span-models.md describes them.
namespace crivo::ml {

/// A text with the spans that people marked in it.
struct MarkedText {
    std::string text;
    Spans spans;
    std::size_t group = 0; ///< Texts of one group are never on both sides of a split.
    bool picked = false;   ///< As for an Example.

    bool operator==(const MarkedText&) const = default;
};

/// The training data of one span dimension, oldest first.
struct SpanDataset {
    int labels = 1;
    std::vector<MarkedText> examples;

    /// How many examples have a span.
    std::size_t marked() const;

    /// The same dataset with only some of its examples.
    SpanDataset select(std::span<const std::size_t> chosen) const;

    /// A fold for each example. Groups stay together, and the examples with a span are spread evenly.
    std::vector<int> folds(int count) const;

    bool operator==(const SpanDataset&) const = default;
};

/// Where a word or a sign stands in its text, in code points.
struct WordPlace {
    int start = 0;
    int end = 0;
};

/// The tokens that taggers give scores to: those of text::tokenize(), up to `mostTokens`.
std::vector<text::Token> taggedTokens(std::string_view text);

std::vector<WordPlace> placesOf(std::string_view text, std::span<const text::Token> tokens);

/// A tagger gives each word this many probabilities. The first is that it is marked at all. With several labels, each
/// label's follows, given that the word is marked. So rare labels share what is learned of where spans are.
constexpr std::size_t taggerOutputs(int labels) {
    return labels > 1 ? labels + 1 : 1;
}

/// The log-odds that a word is marked, before a tagger has learned anything.
inline constexpr float priorLogOdds = -3;

/// What a tagger is to learn from one text, with a row for each word and a column for each output.
struct WordTargets {
    Matrix values;
    /// Zero where there is nothing to learn. The words of a long span share its weight, since a text's F1 counts the
    /// same however much of it is marked.
    Matrix weights;
};

WordTargets targetsOf(std::span<const WordPlace> words, const Spans& spans, int labels);

} // namespace crivo::ml
