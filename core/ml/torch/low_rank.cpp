#include "core/ml/torch/low_rank.h"

#include <cmath>

#include <ATen/ops/empty.h>
#include <ATen/ops/linear.h>
#include <torch/csrc/autograd/autograd.h>
#include <torch/csrc/autograd/custom_function.h>

namespace crivo::ml {
namespace {

constexpr std::int64_t updateRank = 8;
constexpr double updateScale = 2;
constexpr std::size_t projectionsInLayer = 4;

/// A frozen dense layer in 8-bit integers, with its transpose for the backward pass. Those two products are most of the
/// work of training, and the rounding is small beside the noise of a batch.
struct FrozenProduct : torch::CustomClassHolder {
    std::int64_t inputs, outputs;
    Int8Linear forward, backward;

    explicit FrozenProduct(const DenseLayer& dense)
        : inputs(dense.weight.size(1)),
          outputs(dense.weight.size(0)),
          forward(floats(dense.weight), floats(dense.bias)),
          backward(floats(dense.weight.t().contiguous()), std::vector<float>(inputs)) {}

    static Tensor multiply(const Int8Linear& weights, const Tensor& rows, std::int64_t width) {
        Tensor out = at::empty({rows.size(0), width});
        weights.apply(floats(rows.contiguous()), floats(out));
        return out;
    }
};

struct FrozenProductFunction : torch::autograd::Function<FrozenProductFunction> {
    static Tensor forward(torch::autograd::AutogradContext* context, const Tensor& in,
                          const c10::intrusive_ptr<FrozenProduct>& product) {
        context->saved_data["product"] = c10::IValue::make_capsule(product);
        return FrozenProduct::multiply(product->forward, in, product->outputs);
    }

    static std::vector<Tensor> backward(torch::autograd::AutogradContext* context, const std::vector<Tensor>& errors) {
        const auto capsule = context->saved_data["product"].toCapsule();
        const auto& product = dynamic_cast<const FrozenProduct&>(*capsule);
        return {FrozenProduct::multiply(product.backward, errors.front(), product.inputs), Tensor()};
    }
};

std::function<Tensor(const Tensor&)> frozenProjection(const DenseLayer& dense, bool fast) {
    const std::size_t rows = dense.weight.size(0);
    const std::size_t columns = dense.weight.size(1);
    if (!fast || !hasByteProduct(columns, rows) || !hasByteProduct(rows, columns))
        return dense;
    return [product = c10::make_intrusive<FrozenProduct>(dense)](const Tensor& in) {
        return FrozenProductFunction::apply(in, product);
    };
}

} // namespace

LowRankLayers::LowRankLayers(const Transformer& encoder, int first, Randomness& randomness) : first_(first) {
    const at::Device device = encoder.device();
    for (int index = first; index < encoder.architecture().layers; ++index) {
        for (Layer::Projection* projection : layers_.emplace_back(encoder.readLayer(index)).projections()) {
            const Tensor weight = projection->dense.weight;
            const double bound = 1 / std::sqrt(double(weight.size(1)));
            const Tensor down =
                randomness.uniform({updateRank, weight.size(1)}, -bound, bound, device).requires_grad_();
            const Tensor up = weight.new_zeros({updateRank, weight.size(0)}).requires_grad_();
            parameters_.insert(parameters_.end(), {down, up});
            projection->custom = [frozen = frozenProjection(projection->dense, encoder.isFast()), down,
                                  up](const Tensor& in) {
                return frozen(in).addmm_(at::linear(in, down), up, 1, updateScale);
            };
            projection->dense.weight = Tensor();
        }
    }
}

Packed LowRankLayers::operator()(Packed states) const {
    for (const Layer& layer : layers_)
        states.tokens = layer(states);
    return states;
}

std::vector<Adapter::Update> LowRankLayers::updates() const {
    std::vector<Adapter::Update> all(parameters_.size() / 2);
    for (std::size_t i = 0; i < all.size(); ++i)
        all[i] = {first_ + int(i / projectionsInLayer), int(i % projectionsInLayer), toMatrix(parameters_[2 * i]),
                  toMatrix(parameters_[2 * i + 1].t().mul(updateScale))};
    return all;
}

void mergeUpdates(std::span<const Adapter::Update> updates, int index, Layer& layer) {
    for (const auto& [place, projection, down, up] : updates) {
        if (place != index)
            continue;
        if (std::cmp_greater_equal(projection, projectionsInLayer))
            throw unfitAdapter();
        Tensor& weight = layer.projections()[projection]->dense.weight;
        if (std::cmp_not_equal(up.rows(), weight.size(0)) || std::cmp_not_equal(down.columns(), weight.size(1)))
            throw unfitAdapter();
        weight = weight.addmm(toTensor(up).to(weight.device()), toTensor(down).to(weight.device()));
    }
}

std::vector<Tensor> gradientsOf(const Tensor& loss, const std::vector<Tensor>& parameters) {
    return torch::autograd::grad({loss}, parameters);
}

Error unfitAdapter() {
    return Error(Message::tr("This adapter was trained for another encoder. Choose that encoder, or another adapter."));
}

} // namespace crivo::ml
