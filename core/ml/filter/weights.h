#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/ml/features/corpus.h"
#include "core/ml/features/feature_rows.h"
#include "core/ml/features/hashed_ngrams.h"
#include "core/ml/filter/side_inputs.h"

namespace crivo::ml {

/// A linear model over the slots, with each weight rounded to one byte. So its sums are exact, and a stored model is
/// the very model that was in use. Only weights that are not zero take memory.
struct WordWeights {
    struct Entry {
        std::int32_t slot : 24;
        std::int32_t steps : 8; ///< The weight, in units of `step`.
    };

    std::vector<Entry> entries; ///< By ascending slot.
    float step = 0;
    float bias = 0;

    /// Rounds the weights of the rows' columns. Of very many, it drops those that move the margins least.
    static WordWeights quantize(const FeatureRows& rows, std::span<const float> weights, float bias);

    int stepsAt(Slot slot) const;

    /// The steps of a word and its n-grams.
    int ofWord(const Vocabulary& vocabulary, WordId word) const;

    float margin(const Corpus& corpus, std::size_t post) const;

    /// The same for many posts, which is far quicker.
    std::vector<float> margins(const Corpus& corpus, std::span<const std::size_t> posts) const;
    /// The same for the posts from `first` to before `last`. It is quicker still.
    std::vector<float> margins(const Corpus& corpus, std::size_t first, std::size_t last) const;
};

/// A linear model over embeddings, in whole numbers like theirs.
struct EmbeddingWeights {
    std::vector<std::int16_t> steps; ///< Empty for no model.
    float step = 0;
    float bias = 0;

    static EmbeddingWeights quantize(std::span<const float> weights, float bias);

    float margin(const Embeddings::Row& embedding) const;
};

} // namespace crivo::ml
