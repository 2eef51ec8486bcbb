#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/learn/calibration.h"
#include "core/learn/coding.h"
#include "core/learn/decision.h"
#include "core/learn/weights.h"

namespace crivo::learn {

/// What a Filter is made of.
struct Model {
    struct Output {
        Weights weights;
        Calibration calibration;
    };

    Coding coding;
    std::vector<Output> outputs;
    Decision decision;

    /// Fills in the labels' probabilities from `marginOf(output)`. `scratch` saves an allocation a post.
    template <class MarginOf>
    void estimate(MarginOf marginOf, std::span<float> probabilities, std::vector<float>& scratch) const {
        scratch.resize(outputs.size());
        for (std::size_t i = 0; i < outputs.size(); ++i)
            scratch[i] = outputs[i].calibration.probability(marginOf(i));
        coding.decode(scratch, probabilities);
    }
};

} // namespace crivo::learn
