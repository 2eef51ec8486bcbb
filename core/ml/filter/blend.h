#pragma once

#include <array>
#include <optional>
#include <span>

#include "core/ml/evaluation/calibration.h"

namespace crivo::ml {

/// What a post's words, its embedding and the auxiliary model each say of one yes-or-no output.
struct Margins {
    float words = 0;
    std::optional<float> embedding;
    std::optional<float> auxiliary;
};

/// Puts a probability on the scale of the other margins.
float marginOfProbability(float probability);

/// Makes one probability of a post's margins. It has a mix for each set of margins that a post can have, so posts with
/// an embedding or an auxiliary prediction and posts without are equally well calibrated, and can be ranked together.
struct Blend {
    struct Mix {
        float words = 1;
        float embedding = 0;
        float auxiliary = 0;
        Calibration calibration;

        float margin(const Margins& of) const {
            return words * of.words + embedding * of.embedding.value_or(0) + auxiliary * of.auxiliary.value_or(0);
        }
    };

    std::array<Mix, 4> mixes;

    static constexpr std::size_t indexOf(bool embedding, bool auxiliary) {
        return (embedding ? 1 : 0) + (auxiliary ? 2 : 0);
    }
    const Mix& mix(bool embedding, bool auxiliary) const { return mixes[indexOf(embedding, auxiliary)]; }

    float probability(const Margins& margins) const {
        const Mix& chosen = mix(margins.embedding.has_value(), margins.auxiliary.has_value());
        return chosen.calibration.probability(chosen.margin(margins));
    }
};

struct HeldOutMargins {
    Margins margins;
    bool positive = false;
    bool picked = false;
};

/// Weighs the margins, none below zero, by how well they predict the examples. So one that says nothing counts for
/// nothing, and one that too few examples have is left out.
Blend fitBlend(std::span<const HeldOutMargins> examples);

} // namespace crivo::ml
