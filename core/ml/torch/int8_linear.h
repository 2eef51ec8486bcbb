#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/ml/torch/byte_product.h"

namespace crivo::ml {

/// A dense layer in 8-bit integers, for inference on a CPU. Weights are rounded once for each output, and inputs on the
/// fly for each row, so a row's result does not depend on the rows beside it. Threads may share one.
class Int8Linear {
public:
    /// `weights` has a row of inputs for each number of `bias`. The shape must be one for which `hasByteProduct`.
    Int8Linear(std::span<const float> weights, std::span<const float> bias);

    /// Maps rows of inputs to as many rows of outputs.
    void apply(std::span<const float> in, std::span<float> out) const;

private:
    std::size_t inputs_;
    std::vector<float> bias_;
    std::vector<float> scales_, sums_; ///< Of each output's weights.
    ByteProduct product_;
};

} // namespace crivo::ml
