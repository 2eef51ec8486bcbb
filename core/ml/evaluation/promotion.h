#pragma once

#include "core/ml/evaluation/metrics.h"

namespace crivo::ml {

/// A new model against the one in use, on the same held-out examples of one dimension.
struct PromotionTest {
    Metrics challenger; ///< The new model.
    Metrics champion;   ///< The model in use.
    double noise = 0;   ///< The standard error of the difference in macro-F1, by a paired bootstrap.
};

/// Takes each model's held-out prediction for every example, and scores those of testSetOf().
PromotionTest testPromotion(const Dataset& dataset, const Predictions& challenger, const Predictions& champion);

/// Whether, summed over the dimensions, the new model's loss is no higher and its macro-F1 no lower by more than noise.
bool isNoWorse(std::span<const PromotionTest> tests);

} // namespace crivo::ml
