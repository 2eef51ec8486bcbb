#pragma once

#include "core/ml/filter/filter.h"

namespace crivo::ml {

/// How a model did on held-out examples.
struct Metrics {
    double macroF1 = 0;
    double loss = 0; ///< The mean cross-entropy.
};

/// A new model against the one in use, on the same examples of one dataset.
struct PromotionTest {
    Metrics challenger;
    Metrics holder;
    double noise = 0; ///< The standard error of the difference in macro-F1, by a paired bootstrap.
};

/// Takes a held-out prediction for each of the dataset's examples from either model, and goes by testedExamples().
PromotionTest testPromotion(const Dataset& dataset, std::span<const Prediction> challenger,
                            std::span<const Prediction> holder);

/// Whether, summed over the datasets, the challenger's loss is no higher, and its macro-F1 no lower by more than noise.
bool isNoWorse(std::span<const PromotionTest> contests);

} // namespace crivo::ml
