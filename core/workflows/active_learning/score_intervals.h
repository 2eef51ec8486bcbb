#pragma once

#include "core/ml/evaluation/metrics.h"
#include "core/stats/krippendorff.h"

// 95% intervals for macro-F1, from a Bayesian bootstrap over the tested examples. Each bound assumes one more adverse
// example of the rarest label, so that it holds when that label has few examples.

namespace crivo {

/// `tested` are positions in the dataset, and must not be empty.
stats::Interval macroF1Interval(const ml::Dataset& dataset, const ml::Predictions& predictions,
                                std::span<const std::size_t> tested);

/// How much higher the macro-F1 of `after` is than that of `before`, on the same examples.
stats::Interval macroF1Gain(const ml::Dataset& dataset, const ml::Predictions& before, const ml::Predictions& after,
                            std::span<const std::size_t> tested);

} // namespace crivo
