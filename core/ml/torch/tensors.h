#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <ATen/core/Generator.h>
#include <ATen/core/Tensor.h>

#include "core/base/choice.h"
#include "core/ml/data/matrix.h"

/// What the networks share. They use ATen's operators one header at a time, which compiles several times faster than
/// torch/torch.h does.
namespace crivo::ml {

using at::Tensor;

/// A GPU when LibTorch has one, and otherwise the CPU.
at::Device bestDevice();

Tensor toTensor(const Matrix& matrix);
Tensor toTensor(std::span<const std::int64_t> numbers);
/// Of a tensor with two dimensions.
Matrix toMatrix(const Tensor& tensor);

/// Saves the tensors' values, or overwrites them with saved ones. Throws Error if the sizes differ.
void transferTensors(Archive& archive, std::span<const Tensor> tensors);

/// Seeded randomness that belongs to one network, so that training one never changes how another turns out.
class Randomness {
public:
    explicit Randomness(std::uint64_t seed);
    Tensor uniform(at::IntArrayRef shape, double low, double high, at::Device device);
    Tensor dropout(const Tensor& values, double share);

private:
    at::Generator generator_;
};

struct DenseLayer {
    Tensor weight, bias;

    /// A layer to be trained from scratch.
    static DenseLayer random(std::int64_t inputs, std::int64_t outputs, Randomness& randomness, at::Device device);
    Tensor operator()(const Tensor& in) const;
};

/// The mean cross-entropy with rows of 0 and 1. Under Kind::Multi each label is a yes-or-no decision of its own.
Tensor crossEntropy(const Tensor& logits, const Tensor& targets, Kind kind);

/// Adam with decoupled weight decay.
class AdamW {
public:
    explicit AdamW(std::vector<Tensor> parameters);
    /// Applies the gradients that have gathered, and clears them.
    void step(double learningRate);
    const std::vector<Tensor>& parameters() const { return parameters_; }

private:
    std::vector<Tensor> parameters_, means_, squares_;
    int steps_ = 0;
};

} // namespace crivo::ml
