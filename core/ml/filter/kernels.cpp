#include "core/ml/filter/kernels.h"

#include <algorithm>
#include <numeric>

// Each function is compiled for any x86-64 processor and for those with AVX2, and the program picks as it starts.
// Multiplications and additions are not fused in either, so the numbers are the same.
#if defined(__x86_64__) && defined(__ELF__)
#define VECTORIZED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORIZED
#endif

// The loops go lane by lane, since Eigen fixes its vectors' width for the whole file. They work on copies, which cannot
// alias the features and so stay in registers.

namespace crivo::ml {

VECTORIZED Response respondTo(SparseRow row, std::span<const LaneFeature> features) {
    Duals margin{};
    Duals curvature{};
    for (const auto [column, value] : row) {
        for (int lane = 0; lane <= fullLane; ++lane)
            margin[lane] += features[column].weight[lane] * value;
        for (int lane = 0; lane <= fullLane; ++lane)
            curvature[lane] += features[column].gain[lane] * (value * value);
    }
    Response response;
    std::ranges::copy(margin, response.margin.data());
    std::ranges::copy(curvature, response.curvature.data());
    return response;
}

VECTORIZED void shiftAlong(SparseRow row, std::span<LaneFeature> features, const Lanes& by) {
    Duals amount;
    std::copy_n(by.data(), amount.size(), amount.begin());
    for (const auto [column, value] : row)
        for (int lane = 0; lane <= fullLane; ++lane)
            features[column].weight[lane] += features[column].gain[lane] * (amount[lane] * value);
}

VECTORIZED void countIn(SparseRow row, std::span<LaneFeature> features, Lanes LaneFeature::* count, const Lanes& by) {
    Duals amount;
    std::copy_n(by.data(), amount.size(), amount.begin());
    for (const FeatureRows::Entry entry : row)
        for (int lane = 0; lane <= fullLane; ++lane)
            (features[entry.column].*count)[lane] += amount[lane];
}

VECTORIZED int dot(std::span<const std::int16_t> steps, const std::int8_t* numbers) {
    return std::inner_product(steps.begin(), steps.end(), numbers, 0);
}

} // namespace crivo::ml
