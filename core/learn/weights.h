#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/learn/clues.h"
#include "core/learn/corpus.h"
#include "core/learn/feature_rows.h"
#include "core/learn/features.h"

namespace crivo::learn {

/// A linear model over the slots, at one byte a weight. So it stays in the processor's cache, its sums are exact, and
/// a stored model is the very model that was in use.
struct Weights {
    std::vector<std::int8_t> steps = std::vector<std::int8_t>(slotCount); ///< Each slot's weight, in units of `step`.
    float step = 0;
    float bias = 0;

    /// Rounds the weights of the rows' columns. Of very many, it drops those that move the margins least.
    static Weights quantize(const FeatureRows& rows, std::span<const float> weights, float bias);

    /// The steps of a word and its n-grams.
    int ofWord(const Vocabulary& vocabulary, WordId word) const;

    float margin(const Corpus& corpus, std::size_t post) const;

    /// The margin of every post. It weighs each word of the vocabulary once, which is far quicker.
    std::vector<float> margins(const Corpus& corpus) const;
};

/// A linear model over embeddings, in whole numbers like theirs.
struct Direction {
    std::vector<std::int16_t> steps; ///< Empty for no model.
    float step = 0;
    float bias = 0;

    static Direction quantize(std::span<const float> weights, float bias);

    float margin(const Embeddings::Row& embedding) const;
};

} // namespace crivo::learn
