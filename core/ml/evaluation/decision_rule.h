#pragma once

#include <span>
#include <vector>

#include "core/ml/evaluation/output_coding.h"

namespace crivo::ml {

/// Goes from the labels' probabilities to the choice with the highest expected macro-F1.
///
/// Giving a label to one more post changes its F1 by 2 (p - F1 / 2) / (times given + times true). So each label has a
/// threshold, half its F1, and a weight, the inverse of those two counts. Multiple choice takes every label that is
/// above its threshold, and single choice the label that gains most.
struct DecisionRule {
    struct LabelRule {
        float threshold = 0.5F;
        float weight = 1;
    };

    std::vector<LabelRule> labels;

    Choice choose(const OutputCoding& coding, std::span<const float> probabilities) const;

    /// How near the probabilities are to changing the choice, from 0 (certain) to 1 (on the decision boundary).
    float uncertainty(const OutputCoding& coding, std::span<const float> probabilities) const;
};

/// The best decision for a random sample of posts, given as the labels' calibrated probabilities, post after post.
DecisionRule decideForMacroF1(const OutputCoding& coding, std::span<const float> sample);

} // namespace crivo::ml
