#pragma once

#include <cstddef>
#include <memory>
#include <span>

namespace crivo::neural {

/// A dense layer in 8-bit integers, for inference on a CPU. Weights are rounded once for each output, and inputs on the
/// fly for each row, so a row's result does not depend on the rows beside it. Threads may share one.
class Int8Linear {
public:
    /// `weights` has a row of inputs for each number of `bias`.
    Int8Linear(std::span<const float> weights, std::span<const float> bias);

    /// Maps rows of inputs to as many rows of outputs.
    void apply(std::span<const float> in, std::span<float> out) const;

private:
    struct Kernel;
    std::shared_ptr<const Kernel> kernel_;
};

/// Whether this processor multiplies brain floats faster than 32-bit ones.
bool hasBrainFloats();

} // namespace crivo::neural
