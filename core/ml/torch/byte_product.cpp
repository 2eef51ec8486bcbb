#include "core/ml/torch/byte_product.h"

#include <cstring>
#include <vector>

#include <oneapi/dnnl/dnnl.hpp>

#ifdef __x86_64__
#include <immintrin.h>
#endif

namespace crivo::ml {
namespace {

/// The AVX2 kernel takes so many inputs of so many outputs in a step.
constexpr std::size_t depth = 4;
constexpr std::size_t panel = 16;

/// Asking oneDNN lets ONEDNN_MAX_CPU_ISA stand in for an older processor.
bool has(dnnl::cpu_isa isa) {
    return (unsigned(dnnl::get_effective_cpu_isa()) & unsigned(isa)) == unsigned(isa);
}

bool hasVnni() {
    return has(dnnl::cpu_isa::avx2_vnni) || has(dnnl::cpu_isa::avx512_core_vnni);
}

ByteProduct oneDnnProduct(std::span<const std::int8_t> weights, std::size_t inputs) {
    using Memory = dnnl::memory;
    using Layout = Memory::format_tag;
    using enum Memory::data_type;
    const dnnl::engine engine(dnnl::engine::kind::cpu, 0);
    const auto rows = Memory::dim(blockRows);
    const Memory::dims shape = {Memory::dim(inputs), Memory::dim(weights.size() / inputs)};
    dnnl::primitive_attr attributes;
    attributes.set_scratchpad_mode(dnnl::scratchpad_mode::user);
    const dnnl::matmul::primitive_desc plan(engine, Memory::desc({rows, shape[0]}, u8, Layout::ab),
                                            Memory::desc(shape, s8, Layout::any),
                                            Memory::desc({rows, shape[1]}, s32, Layout::ab), attributes);
    Memory plain({shape, s8, Layout::ba}, engine, const_cast<std::int8_t*>(weights.data()));
    Memory packed(plan.weights_desc(), engine);
    dnnl::stream packing(engine);
    dnnl::reorder(plain, packed).execute(packing, plain, packed);
    packing.wait();

    return [engine, plan, packed, product = dnnl::matmul(plan)](const std::uint8_t* in, std::int32_t* out) {
        dnnl::stream stream(engine);
        product.execute(stream, {{DNNL_ARG_SRC, Memory(plan.src_desc(), engine, const_cast<std::uint8_t*>(in))},
                                 {DNNL_ARG_WEIGHTS, packed},
                                 {DNNL_ARG_DST, Memory(plan.dst_desc(), engine, out)},
                                 {DNNL_ARG_SCRATCHPAD, Memory(plan.scratchpad_desc(), engine)}});
        stream.wait();
    };
}

#ifdef __x86_64__
/// Four rows by one panel of outputs, whose sums all stay in registers.
__attribute__((target("avx2"))) void multiplyTile(const std::uint8_t* in, const std::int8_t* weights,
                                                  std::size_t inputs, std::size_t outputs, std::int32_t* out) {
    __m256i sums[4][2] = {}; // NOLINT(modernize-avoid-c-arrays): a template would drop the type's alignment
    const __m256i ones = _mm256_set1_epi16(1);
    for (std::size_t k = 0; k < inputs; k += depth) {
        const auto* step = reinterpret_cast<const __m256i*>(weights + k * panel);
        for (std::size_t row = 0; row < 4; ++row) {
            std::int32_t bytes = 0;
            std::memcpy(&bytes, in + row * inputs + k, depth);
            for (std::size_t half = 0; half < 2; ++half) {
                const __m256i pairs = _mm256_maddubs_epi16(_mm256_set1_epi32(bytes), _mm256_loadu_si256(step + half));
                sums[row][half] = _mm256_add_epi32(sums[row][half], _mm256_madd_epi16(pairs, ones));
            }
        }
    }
    for (std::size_t row = 0; row < 4; ++row)
        for (std::size_t half = 0; half < 2; ++half)
            _mm256_storeu_si256(reinterpret_cast<__m256i*>(out + row * outputs) + half, sums[row][half]);
}

/// Without VNNI, oneDNN's product of bytes is tens of times slower than this.
ByteProduct avx2Product(std::span<const std::int8_t> weights, std::size_t inputs) {
    const std::size_t outputs = weights.size() / inputs;
    std::vector<std::int8_t> packed(weights.size());
    std::int8_t* next = packed.data();
    for (std::size_t first = 0; first < outputs; first += panel)
        for (std::size_t k = 0; k < inputs; k += depth)
            for (std::size_t output = first; output < first + panel; ++output, next += depth)
                std::memcpy(next, &weights[output * inputs + k], depth);

    return [packed = std::move(packed), inputs, outputs](const std::uint8_t* in, std::int32_t* out) {
        for (std::size_t first = 0; first < outputs; first += panel)
            for (std::size_t row = 0; row < blockRows; row += 4)
                multiplyTile(in + row * inputs, &packed[first * inputs], inputs, outputs, out + row * outputs + first);
    };
}
#endif

} // namespace

bool hasByteProduct(std::size_t inputs, std::size_t outputs) {
    return hasVnni() || (has(dnnl::cpu_isa::avx2) && inputs % depth == 0 && outputs % panel == 0);
}

int largestByteWeight() {
    // Without VNNI, pairs of products are added in 16 bits.
    return hasVnni() ? 127 : 64;
}

ByteProduct makeByteProduct(std::span<const std::int8_t> weights, std::size_t inputs) {
#ifdef __x86_64__
    if (!hasVnni())
        return avx2Product(weights, inputs);
#endif
    return oneDnnProduct(weights, inputs);
}

bool hasBfloat16() {
    return has(dnnl::cpu_isa::avx512_core_bf16);
}

} // namespace crivo::ml
