#pragma once

#include <array>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/ml/torch/checkpoint.h"
#include "core/ml/torch/int8_linear.h"
#include "core/ml/torch/tensors.h"

namespace crivo::ml {

/// The vectors of several posts' tokens, packed one after another without padding. Neighbours of equal length share a
/// call to attention, so posts are best sorted by length.
struct Packed {
    Tensor tokens;
    std::vector<std::int64_t> lengths;
};

/// Reads a checkpoint's tensor by its name. Throws Error unless it has this shape.
using TensorReader = std::function<Tensor(const std::string& name, const std::vector<std::int64_t>& shape)>;

/// The weight and the bias of a linear layer or a LayerNorm. The bias is zeros unless `biased`.
DenseLayer readDense(const TensorReader& read, const std::string& name, const std::vector<std::int64_t>& shape,
                     bool biased = true);

/// The numbers of a contiguous tensor on the CPU.
std::span<float> floats(const Tensor& tensor);

Tensor normalize(const Tensor& in, const DenseLayer& norm, double epsilon);
Tensor activate(const Tensor& in, Activation activation);

/// A row for each post. Its first `skipped` tokens take no part, unless it has no others.
Tensor pool(const Packed& states, Pooling pooling, std::int64_t skipped = 0);

/// One layer of an encoder: attention, then a feed-forward network, each added to its input. BERT and its kin normalize
/// each sum. ModernBERT normalizes each input, and its last layer here includes the network's final norm.
class Layer {
public:
    struct Projection {
        DenseLayer dense;
        std::optional<Int8Linear> int8;
        std::function<Tensor(const Tensor&)> custom; ///< If set, it runs in place of the others.
    };

    Layer(const Architecture& architecture, int index, const TensorReader& read);

    Tensor operator()(const Packed& in) const;

    /// Query, key and value in one; attention's output; and the two of the feed-forward network.
    std::array<Projection*, 4> projections() { return {&queryKeyValue_, &attended_, &expand_, &contract_}; }

    /// The weights by their names in a checkpoint where this is layer `index`. It must not be quantized.
    std::map<std::string, Tensor> tensors(int index) const;

    /// Trades the weights for 8-bit ones, where those are faster. It can then no longer be trained.
    void quantize();
    /// Makes the weights trainable. Products are then taken in bfloat16 if `mixed`.
    std::vector<Tensor> train(bool mixed);

private:
    void readBert(int index, const TensorReader& read);
    void readModernBert(int index, const TensorReader& read);

    Tensor project(const Projection& projection, const Tensor& in) const;
    Tensor attend(const Tensor& in, std::span<const std::int64_t> lengths) const;
    Tensor feedForward(const Tensor& in) const;

    Architecture architecture_;
    Projection queryKeyValue_, attended_, expand_, contract_;
    DenseLayer attentionNorm_, outputNorm_, finalNorm_; ///< One that the layer lacks is undefined.
    Tensor relativeBias_;                               ///< MPNet's, for each bucket of distances and each head.
    RotaryAttention rotary_;
    bool mixed_ = false;
};

} // namespace crivo::ml
