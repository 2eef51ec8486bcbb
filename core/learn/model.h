#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/learn/blend.h"
#include "core/learn/coding.h"
#include "core/learn/decision.h"
#include "core/learn/weights.h"

namespace crivo::learn {

/// What a Filter is made of.
struct Model {
    struct Output {
        Weights weights;
        Direction meaning;
        Blend blend;
    };

    Coding coding;
    std::vector<Output> outputs;
    Decision decision;

    /// Adds what the clues say of a post to the margin of its words.
    Margins margins(std::size_t output, float words, const Clues& clues, std::size_t post) const {
        return {words, meant(output, clues, post), advised(output, clues, post)};
    }

    std::optional<float> meant(std::size_t output, const Clues& clues, std::size_t post) const {
        const Direction& meaning = outputs[output].meaning;
        if (!clues.embeddings || !clues.embeddings->has(post) || clues.embeddings->width() != meaning.steps.size())
            return std::nullopt;
        return meaning.margin((*clues.embeddings)[post]);
    }

    std::optional<float> advised(std::size_t output, const Clues& clues, std::size_t post) const {
        if (!clues.advice || !clues.advice->has(post))
            return std::nullopt;
        return marginOfProbability(coding.encode(output, (*clues.advice)[post]));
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

} // namespace crivo::learn
