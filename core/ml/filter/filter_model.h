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

    /// All the margins of a post, given that of its words.
    Margins margins(std::size_t output, float words, const SideInputs& inputs, std::size_t post) const {
        return {marginOf(inputs.replacement, output, post).value_or(words), embeddingMargin(output, inputs, post),
                marginOf(inputs.auxiliary, output, post)};
    }

    std::optional<float> embeddingMargin(std::size_t output, const SideInputs& inputs, std::size_t post) const {
        const EmbeddingWeights& embedding = outputs[output].embedding;
        if (!inputs.embeddings || !inputs.embeddings->has(post) || inputs.embeddings->width() != embedding.steps.size())
            return std::nullopt;
        return embedding.margin((*inputs.embeddings)[post]);
    }

    /// Another model's prediction as a margin. `other` may be null.
    std::optional<float> marginOf(const AuxiliaryPredictions* other, std::size_t output, std::size_t post) const {
        if (!other || !other->has(post))
            return std::nullopt;
        return marginOfProbability(coding.encode(output, (*other)[post]));
    }

    /// Fills in the labels' probabilities from the Margins that `marginsOf(output)` gives. `scratch` saves an
    /// allocation a post.
    template <class MarginsOf>
    void estimate(MarginsOf marginsOf, std::span<float> probabilities, std::vector<float>& scratch) const {
        scratch.resize(outputs.size());
        for (std::size_t i = 0; i < outputs.size(); ++i)
            scratch[i] = outputs[i].blend.probability(marginsOf(i));
        coding.decode(scratch, probabilities);
    }
};

} // namespace crivo::ml
