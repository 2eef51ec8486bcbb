#include "core/ml/filter/kernels.h"

#include <numeric>

#include "core/ml/data/vectorized.h"

namespace crivo::ml {
namespace {

/// The compiler's own vector type. Eigen fixes its vectors' width for the whole file, and GCC vectorises loops over
/// the lanes only in part.
using LaneVector [[gnu::vector_size(sizeof(Lanes)), gnu::aligned(alignof(Lanes)), gnu::may_alias]] = float;

LaneVector& vectorOf(Lanes& lanes) {
    return *reinterpret_cast<LaneVector*>(&lanes);
}

const LaneVector& vectorOf(const Lanes& lanes) {
    return *reinterpret_cast<const LaneVector*>(&lanes);
}

} // namespace

// These work on copies, which cannot alias the features and so stay in registers.

VECTORIZED Response respondTo(SparseRow row, std::span<const LaneFeature> features) {
    LaneVector margin{};
    LaneVector curvature{};
    for (const auto [column, value] : row) {
        margin += vectorOf(features[column].weight) * value;
        curvature += vectorOf(features[column].gain) * (value * value);
    }
    Response response;
    vectorOf(response.margin) = margin;
    vectorOf(response.curvature) = curvature;
    return response;
}

VECTORIZED void shiftAlong(SparseRow row, std::span<LaneFeature> features, const Lanes& by) {
    const LaneVector amount = vectorOf(by);
    for (const auto [column, value] : row)
        vectorOf(features[column].weight) += vectorOf(features[column].gain) * (amount * value);
}

VECTORIZED void countIn(SparseRow row, std::span<LaneFeature> features, Lanes LaneFeature::* count, const Lanes& by) {
    const LaneVector amount = vectorOf(by);
    for (const FeatureRows::Entry entry : row)
        vectorOf(features[entry.column].*count) += amount;
}

VECTORIZED int dot(std::span<const std::int16_t> steps, const std::int8_t* numbers) {
    return std::inner_product(steps.begin(), steps.end(), numbers, 0);
}

} // namespace crivo::ml
