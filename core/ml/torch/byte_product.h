#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

namespace crivo::ml {

/// Rows are multiplied in blocks of one size, so that one compiled kernel serves every batch and its data stays in
/// cache.
inline constexpr std::size_t blockRows = 64;

/// Multiplies a block of rows by fixed weights, exactly. Threads may share one.
using ByteProduct = std::function<void(const std::uint8_t* rows, std::int32_t* products)>;

/// Whether a layer of this shape is multiplied faster in bytes than in floats on this processor.
bool hasByteProduct(std::size_t inputs, std::size_t outputs);

/// The largest magnitude that a weight may have on this processor.
int largestByteWeight();

/// `weights` has a row of `inputs` for each output. The shape must be one for which `hasByteProduct`.
ByteProduct makeByteProduct(std::span<const std::int8_t> weights, std::size_t inputs);

/// Whether this processor multiplies bfloat16 faster than 32-bit floats.
bool hasBfloat16();

} // namespace crivo::ml
