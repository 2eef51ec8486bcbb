#include "core/ml/torch/tensors.h"

#include <cmath>

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/detail/CUDAHooksInterface.h>
#include <ATen/ops/_fused_adamw.h>
#include <ATen/ops/binary_cross_entropy_with_logits.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/linear.h>
#include <c10/core/GradMode.h>

#include "core/base/error.h"

namespace crivo::ml {

at::Device bestDevice() {
    return at::detail::getCUDAHooks().hasCUDA() ? at::kCUDA : at::kCPU;
}

Tensor toTensor(const Matrix& matrix) {
    Tensor tensor = at::empty({std::int64_t(matrix.rows()), std::int64_t(matrix.columns())});
    std::ranges::copy(matrix.values(), tensor.mutable_data_ptr<float>());
    return tensor;
}

Tensor toTensor(std::span<const std::int64_t> numbers) {
    Tensor tensor = at::empty({std::ssize(numbers)}, at::kLong);
    std::ranges::copy(numbers, tensor.mutable_data_ptr<std::int64_t>());
    return tensor;
}

Matrix toMatrix(const Tensor& tensor) {
    const Tensor plain = tensor.detach().to(at::kCPU, at::kFloat).contiguous();
    Matrix matrix(plain.size(0), plain.size(1));
    std::copy_n(plain.const_data_ptr<float>(), plain.numel(), matrix.values().begin());
    return matrix;
}

void transferTensors(Archive& archive, std::span<const Tensor> tensors) {
    const c10::NoGradGuard noGradients;
    for (const Tensor& tensor : tensors) {
        Matrix values = toMatrix(tensor.reshape({1, -1}));
        archive(values);
        if (std::ssize(values.values()) != tensor.numel())
            throw Error(Message::tr("The deep model does not fit its encoder. Train it again."));
        if (archive.reading())
            tensor.copy_(toTensor(values).view(tensor.sizes()));
    }
}

Randomness::Randomness(std::uint64_t seed) : generator_(at::detail::createCPUGenerator(seed)) {}

Tensor Randomness::uniform(at::IntArrayRef shape, double low, double high, at::Device device) {
    return at::empty(shape).uniform_(low, high, generator_).to(device);
}

Tensor Randomness::dropout(const Tensor& values, double share) {
    return values.mul(at::empty(values.sizes()).bernoulli_(1 - share, generator_).div_(1 - share).to(values.device()));
}

DenseLayer DenseLayer::random(std::int64_t inputs, std::int64_t outputs, Randomness& randomness, at::Device device) {
    const double bound = 1 / std::sqrt(double(inputs));
    return {randomness.uniform({outputs, inputs}, -bound, bound, device).requires_grad_(),
            randomness.uniform({outputs}, -bound, bound, device).requires_grad_()};
}

Tensor DenseLayer::operator()(const Tensor& in) const {
    return at::linear(in, weight, bias);
}

Tensor crossEntropy(const Tensor& logits, const Tensor& targets, Kind kind) {
    if (kind == Kind::Multi)
        return at::binary_cross_entropy_with_logits(logits, targets).mul(targets.size(1));
    return logits.log_softmax(1).mul(targets).sum(1).mean().neg();
}

AdamW::AdamW(std::vector<Tensor> parameters) : parameters_(std::move(parameters)) {
    for (const Tensor& parameter : parameters_) {
        means_.push_back(parameter.new_zeros(parameter.sizes()));
        squares_.push_back(parameter.new_zeros(parameter.sizes()));
    }
}

void AdamW::step(double learningRate) {
    const c10::NoGradGuard noGradients;
    std::vector<Tensor> gradients;
    gradients.reserve(parameters_.size());
    for (const Tensor& parameter : parameters_)
        gradients.push_back(std::exchange(parameter.mutable_grad(), Tensor()));
    const std::vector steps(parameters_.size(), parameters_.front().new_full({}, ++steps_));
    at::_fused_adamw_(parameters_, gradients, means_, squares_, {}, steps, learningRate, /*beta1=*/0.9, /*beta2=*/0.999,
                      /*weight_decay=*/0.01, /*eps=*/1e-8, /*amsgrad=*/false, /*maximize=*/false);
}

} // namespace crivo::ml
