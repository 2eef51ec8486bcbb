#pragma once

#include <Eigen/Core>

#include "core/ml/filter/svm.h"

// The loops in which the filter spends its time. Each runs as wide as the processor allows, with the same results.

namespace crivo::ml {

// The eight models differ only in which examples they see. With one in each lane of a vector, a single walk over the
// features trains them all, for little more than the price of one.
using Lanes = Eigen::Array<float, foldCount + 1, 1>;
inline constexpr int fullLane = foldCount;

/// One cache line. Scaling a feature by s is the same as letting its weight learn s² times as fast, so the rows can
/// stay as they are, and the weights come out ready for unscaled features.
struct alignas(64) LaneFeature {
    Lanes weight = Lanes::Zero();
    Lanes gain = Lanes::Zero();
};

/// A row's margin, without the bias, and how fast a shift along that row moves it.
struct Response {
    Lanes margin = Lanes::Zero();
    Lanes curvature = Lanes::Zero();
};

using SparseRow = std::span<const FeatureRows::Entry>;

Response respondTo(SparseRow row, std::span<const LaneFeature> features);
void shiftAlong(SparseRow row, std::span<LaneFeature> features, const Lanes& by);

/// Adds `by` to one member of each of the row's features.
void countIn(SparseRow row, std::span<LaneFeature> features, Lanes LaneFeature::* count, const Lanes& by);

int dot(std::span<const std::int16_t> steps, const std::int8_t* numbers);

} // namespace crivo::ml
