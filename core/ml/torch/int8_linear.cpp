#include "core/ml/torch/int8_linear.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

// Compiles a function for several instruction sets, of which the loader picks one.
#if defined(__x86_64__) && defined(__linux__)
#define CRIVO_VECTORIZED __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define CRIVO_VECTORIZED
#endif

namespace crivo::ml {
namespace {

/// A row is `low + step * byte`.
struct Range {
    float low = 0;
    float step = 0;
};

CRIVO_VECTORIZED Range quantize(const float* row, std::size_t size, std::uint8_t* bytes) {
    // Compilers vectorize the extremes of integers, but not those of floats. Flipping the lower bits of a negative
    // float gives an integer of the same order, and flipping them again gives the float back.
    const auto flip = [](std::int32_t bits) { return bits ^ ((bits >> 31) & 0x7FFFFFFF); };
    std::int32_t least = std::numeric_limits<std::int32_t>::max();
    std::int32_t most = std::numeric_limits<std::int32_t>::min();
    for (std::size_t i = 0; i < size; ++i) {
        const std::int32_t rank = flip(std::bit_cast<std::int32_t>(row[i]));
        least = std::min(least, rank);
        most = std::max(most, rank);
    }
    const auto low = std::bit_cast<float>(flip(least));
    const auto high = std::bit_cast<float>(flip(most));
    const float step = std::max((high - low) / 255, 1e-20F);
    const float inverse = 1 / step;
    const float offset = 0.5F - low * inverse;
    for (std::size_t i = 0; i < size; ++i)
        bytes[i] = static_cast<std::uint8_t>(static_cast<int>(row[i] * inverse + offset));
    return {low, step};
}

CRIVO_VECTORIZED void restore(const std::int32_t* products, Range range, const float* scales, const float* sums,
                              const float* bias, std::size_t size, float* row) {
    for (std::size_t i = 0; i < size; ++i)
        row[i] = range.step * scales[i] * float(products[i]) + range.low * sums[i] + bias[i];
}

} // namespace

Int8Linear::Int8Linear(std::span<const float> weights, std::span<const float> bias)
    : inputs_(weights.size() / bias.size()), bias_(bias.begin(), bias.end()) {
    const auto levels = float(largestByteWeight());
    std::vector<std::int8_t> rounded;
    rounded.reserve(weights.size());
    for (std::size_t output = 0; output < bias.size(); ++output) {
        const auto row = weights.subspan(output * inputs_, inputs_);
        const auto [low, high] = std::ranges::minmax(row);
        const float scale = std::max({-low, high, 1e-20F}) / levels;
        int sum = 0;
        for (const float weight : row)
            sum += rounded.emplace_back(static_cast<std::int8_t>(weight / scale + std::copysign(0.5F, weight)));
        scales_.push_back(scale);
        sums_.push_back(scale * float(sum));
    }
    product_ = makeByteProduct(rounded, inputs_);
}

void Int8Linear::apply(std::span<const float> in, std::span<float> out) const {
    const std::size_t outputs = bias_.size();
    const std::size_t rows = in.size() / inputs_;
    std::vector<std::uint8_t> bytes(blockRows * inputs_);
    std::vector<std::int32_t> products(blockRows * outputs);
    std::vector<Range> ranges(blockRows);
    for (std::size_t first = 0; first < rows; first += blockRows) {
        const std::size_t count = std::min(blockRows, rows - first);
        for (std::size_t i = 0; i < count; ++i)
            ranges[i] = quantize(&in[(first + i) * inputs_], inputs_, &bytes[i * inputs_]);
        product_(bytes.data(), products.data());
        for (std::size_t i = 0; i < count; ++i)
            restore(&products[i * outputs], ranges[i], scales_.data(), sums_.data(), bias_.data(), outputs,
                    &out[(first + i) * outputs]);
    }
}

} // namespace crivo::ml
