#pragma once

#include <QString>

#include "core/scheme/scheme.h"
#include "core/stats/consensus.h"

namespace crivo {

/// The most characters in a free answer.
constexpr int longestFreeText = 10'000;

/// All that differs between the kinds of dimension, apart from their widgets and models.
struct KindEntry {
    using Aggregate = stats::Consensus(std::span<const Answer> answers, const Dimension& dimension);

    Kind kind;
    std::string_view name; ///< In a scheme file.
    QString (*title)();
    int fewestLabels; ///< A kind that needs none has none.

    /// Whether an answer is well formed for a post with this text. It may have retired labels.
    bool (*fits)(const Answer& answer, const Dimension& dimension, std::string_view post);

    /// An answer as text for display. Spans are quoted from `post`, or only counted if that is empty.
    QString (*words)(const Answer& answer, const Dimension& dimension, std::string_view post);

    /// The gold for answers that differ: by majority, and if one vote is enough.
    Aggregate* majority;
    Aggregate* atLeastOne;
};

/// All kinds, in the order of the enum.
std::span<const KindEntry> kinds();
const KindEntry& entryOf(Kind kind);

/// Whether a dimension can change from one kind to the other and keep the form of its answers.
constexpr bool holdSameAnswers(Kind first, Kind second) {
    return first == second || (isChoice(first) && isChoice(second));
}

/// Whether two answers can be told to match, as scores and agreement need. That takes labels: the same thing can be
/// written in other words.
inline bool isComparable(Kind kind) {
    return entryOf(kind).fewestLabels > 0;
}

inline bool fits(const Dimension& dimension, const Answer& answer, std::string_view post) {
    return entryOf(dimension.kind).fits(answer, dimension, post);
}

inline QString wordsOf(const Dimension& dimension, const Answer& answer, std::string_view post = {}) {
    return entryOf(dimension.kind).words(answer, dimension, post);
}

/// All the answers to a post, on one line.
QString wordsOf(const Scheme& scheme, const Answers& answers, std::string_view post);

/// The names of some labels, for display.
QString wordsOf(const Dimension& dimension, const Choice& choice);

} // namespace crivo
