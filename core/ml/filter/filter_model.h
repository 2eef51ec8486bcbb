#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/ml/evaluation/decision_rule.h"
#include "core/ml/evaluation/output_coding.h"
#include "core/ml/filter/blend.h"
#include "core/ml/filter/weights.h"

namespace crivo::ml {

/// What a Filter is made of.
struct FilterModel {
    struct Output {
        WordWeights weights;
        EmbeddingWeights embedding;
        Blend blend;
    };

    OutputCoding coding;
    std::vector<Output> outputs;
    DecisionRule decision;

    /// Adds what the clues say of a post to the margin of its words.
    Margins margins(std::size_t output, float words, const SideInputs& inputs, std::size_t post) const {
        return {words, embeddingMargin(output, inputs, post), auxiliaryMargin(output, inputs, post)};
    }

    std::optional<float> embeddingMargin(std::size_t output, const SideInputs& inputs, std::size_t post) const {
        const EmbeddingWeights& embedding = outputs[output].embedding;
        if (!inputs.embeddings || !inputs.embeddings->has(post) || inputs.embeddings->width() != embedding.steps.size())
            return std::nullopt;
        return embedding.margin((*inputs.embeddings)[post]);
    }

    std::optional<float> auxiliaryMargin(std::size_t output, const SideInputs& inputs, std::size_t post) const {
        if (!inputs.auxiliary || !inputs.auxiliary->has(post))
            return std::nullopt;
        return marginOfProbability(coding.encode(output, (*inputs.auxiliary)[post]));
    }

    /// Fills in the labels' probabilities from the Margins that `marginOf(output)` gives. `scratch` saves an allocation
    /// a post.
    template <class MarginOf>
    void estimate(MarginOf marginOf, std::span<float> probabilities, std::vector<float>& scratch) const {
        scratch.resize(outputs.size());
        for (std::size_t i = 0; i < outputs.size(); ++i)
            scratch[i] = outputs[i].blend.probability(marginOf(i));
        coding.decode(scratch, probabilities);
    }
};

} // namespace crivo::ml
