#pragma once

#include "core/ml/features/adapter.h"
#include "core/ml/torch/transformer.h"

namespace crivo::ml {

/// Layers of an encoder whose own weights stay frozen, while a low-rank update to each dense projection is trained.
class LowRankLayers {
public:
    /// Takes the layers from `first` up. They start out computing what the encoder does.
    LowRankLayers(const Transformer& encoder, int first, Randomness& randomness);

    /// Threads may share this call.
    Packed operator()(Packed states) const;

    const std::vector<Tensor>& parameters() const { return parameters_; }

    /// What has been learned so far.
    std::vector<Adapter::Update> updates() const;

private:
    int first_;
    std::vector<Layer> layers_;
    std::vector<Tensor> parameters_; ///< Down and then up, for each projection of each layer.
};

/// Adds those of the updates that are for layer `index` to its weights. Throws Error for one that does not fit.
void mergeUpdates(std::span<const Adapter::Update> updates, int index, Layer& layer);

/// The gradient of a loss for each parameter. Unlike backward(), it leaves them alone, so threads can share them.
std::vector<Tensor> gradientsOf(const Tensor& loss, const std::vector<Tensor>& parameters);

/// For an adapter that was made for another encoder.
Error unfitAdapter();

} // namespace crivo::ml
