#include "core/neural/int8_linear.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>
#include <vector>

#include <oneapi/dnnl/dnnl.hpp>

// Compiles a function for several instruction sets, of which the loader picks one.
#if defined(__x86_64__) && defined(__linux__)
#define CRIVO_VECTORIZED __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define CRIVO_VECTORIZED
#endif

namespace crivo::neural {
namespace {

using Memory = dnnl::memory;

/// Rows go through in blocks of one size, so that one compiled kernel serves every batch and its data stays in cache.
constexpr std::size_t blockRows = 64;

bool has(dnnl::cpu_isa isa) {
    return (unsigned(dnnl::get_effective_cpu_isa()) & unsigned(isa)) == unsigned(isa);
}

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

struct Int8Linear::Kernel {
    dnnl::engine engine{dnnl::engine::kind::cpu, 0};
    dnnl::matmul::primitive_desc plan;
    dnnl::matmul product;
    Memory weights;
    std::size_t inputs = 0;
    std::vector<float> scales, sums, bias;
};

Int8Linear::Int8Linear(std::span<const float> weights, std::span<const float> bias) {
    const auto kernel = std::make_shared<Kernel>();
    const std::size_t inputs = kernel->inputs = weights.size() / bias.size();
    kernel->bias.assign(bias.begin(), bias.end());

    // Without VNNI, pairs of products are added in 16 bits, where weights of more than 7 bits would overflow.
    const float levels = has(dnnl::cpu_isa::avx2_vnni) || has(dnnl::cpu_isa::avx512_core_vnni) ? 127 : 64;
    std::vector<std::int8_t> rounded;
    rounded.reserve(weights.size());
    for (std::size_t output = 0; output < bias.size(); ++output) {
        const auto row = weights.subspan(output * inputs, inputs);
        const auto [low, high] = std::ranges::minmax(row);
        const float scale = std::max({-low, high, 1e-20F}) / levels;
        int sum = 0;
        for (const float weight : row)
            sum += rounded.emplace_back(static_cast<std::int8_t>(weight / scale + std::copysign(0.5F, weight)));
        kernel->scales.push_back(scale);
        kernel->sums.push_back(scale * float(sum));
    }

    using enum Memory::data_type;
    using Layout = Memory::format_tag;
    const auto rows = Memory::dim(blockRows);
    const Memory::dims shape = {Memory::dim(inputs), std::ssize(bias)};
    dnnl::primitive_attr attributes;
    attributes.set_scratchpad_mode(dnnl::scratchpad_mode::user);
    kernel->plan = {kernel->engine, Memory::desc({rows, shape[0]}, u8, Layout::ab),
                    Memory::desc(shape, s8, Layout::any), Memory::desc({rows, shape[1]}, s32, Layout::ab), attributes};
    kernel->product = dnnl::matmul(kernel->plan);
    kernel->weights = Memory(kernel->plan.weights_desc(), kernel->engine);
    Memory plain({shape, s8, Layout::ba}, kernel->engine, rounded.data());
    dnnl::stream stream(kernel->engine);
    dnnl::reorder(plain, kernel->weights).execute(stream, plain, kernel->weights);
    stream.wait();
    kernel_ = kernel;
}

void Int8Linear::apply(std::span<const float> in, std::span<float> out) const {
    const Kernel& kernel = *kernel_;
    const std::size_t inputs = kernel.inputs;
    const std::size_t outputs = kernel.bias.size();
    std::vector<std::uint8_t> bytes(blockRows * inputs);
    std::vector<Range> ranges(blockRows);
    const Memory result(kernel.plan.dst_desc(), kernel.engine);
    const auto* products = static_cast<const std::int32_t*>(result.get_data_handle());
    const std::unordered_map<int, Memory> arguments = {
        {DNNL_ARG_SRC, Memory(kernel.plan.src_desc(), kernel.engine, bytes.data())},
        {DNNL_ARG_WEIGHTS, kernel.weights},
        {DNNL_ARG_DST, result},
        {DNNL_ARG_SCRATCHPAD, Memory(kernel.plan.scratchpad_desc(), kernel.engine)}};
    dnnl::stream stream(kernel.engine);

    const std::size_t rows = in.size() / inputs;
    for (std::size_t first = 0; first < rows; first += blockRows) {
        const std::size_t count = std::min(blockRows, rows - first);
        for (std::size_t i = 0; i < count; ++i)
            ranges[i] = quantize(&in[(first + i) * inputs], inputs, &bytes[i * inputs]);
        kernel.product.execute(stream, arguments);
        stream.wait();
        for (std::size_t i = 0; i < count; ++i)
            restore(products + i * outputs, ranges[i], kernel.scales.data(), kernel.sums.data(), kernel.bias.data(),
                    outputs, &out[(first + i) * outputs]);
    }
}

bool hasBrainFloats() {
    return has(dnnl::cpu_isa::avx512_core_bf16);
}

} // namespace crivo::neural
