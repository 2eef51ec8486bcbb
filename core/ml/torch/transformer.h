#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/base/progress.h"
#include "core/ml/torch/checkpoint.h"
#include "core/ml/torch/int8_linear.h"
#include "core/ml/torch/pretrained.h"
#include "core/ml/torch/safetensors.h"
#include "core/ml/torch/tensors.h"
#include "core/ml/torch/tokenizer.h"

namespace crivo::ml {

/// The vectors of several posts' tokens, packed one after another without padding. Neighbours of equal length share a
/// call to attention, so posts are best sorted by length.
struct Packed {
    Tensor tokens;
    std::vector<std::int64_t> lengths;
};

/// One layer of a BERT-like encoder: attention, then a feed-forward network, each added to its input and normalized.
class Layer {
public:
    using Reader = std::function<Tensor(const std::string& name, std::vector<std::int64_t> shape)>;

    Layer(const Architecture& architecture, const Reader& read);

    Tensor operator()(const Packed& in) const;

    /// Trades the weights for 8-bit ones, where those are faster. It can then no longer be trained.
    void quantize();
    /// Makes the weights trainable. Products are then taken in bfloat16 if `mixed`.
    std::vector<Tensor> train(bool mixed);

private:
    struct Projection {
        DenseLayer dense;
        std::optional<Int8Linear> int8;
    };

    Tensor project(const Projection& projection, const Tensor& in) const;
    Tensor attend(const Tensor& projected, std::span<const std::int64_t> lengths) const;
    Tensor activate(const Tensor& in) const;

    Architecture architecture_;
    Projection queryKeyValue_, attended_, expand_, contract_;
    DenseLayer attentionNorm_, outputNorm_;
    bool mixed_ = false;
};

/// A pretrained encoder of the BERT, DistilBERT, RoBERTa or XLM-R family. Threads may share one.
class Transformer : public Encoder {
public:
    /// Throws Error for a damaged checkpoint.
    Transformer(const std::filesystem::path& folder, Precision precision);

    std::string fingerprint() const override { return fingerprint_; }
    std::size_t width() const override;
    Matrix embed(std::span<const std::string> texts, const Progress& progress) const override;

    const Architecture& architecture() const { return architecture_; }
    at::Device device() const { return device_; }
    Precision precision() const { return precision_; }

    /// Takes a batch of posts, as positions among the texts, with the vectors of their tokens.
    using Sink = std::function<void(std::span<const std::size_t> posts, const Packed& states)>;

    /// Runs the texts through the lowest `depth` layers. Several threads may call `sink` at once.
    void run(std::span<const std::string> texts, int depth, const Sink& sink, const Progress& progress) const;

    /// A new copy of a layer as the checkpoint has it, in full precision.
    Layer readLayer(int index) const;

    /// A row for each post.
    Tensor pool(const Packed& states) const;

private:
    Tensor read(const std::string& name, const std::vector<std::int64_t>& shape) const;
    Packed lookUp(std::span<const std::vector<int>> ids, std::span<const std::size_t> posts) const;

    std::filesystem::path folder_;
    Architecture architecture_;
    Safetensors file_;
    Tokenizer tokenizer_;
    std::string fingerprint_;
    Precision precision_;
    at::Device device_;
    std::string prefix_;
    Safetensors::Entry words_; ///< Read in place: most of a multilingual vocabulary is never met.
    Tensor positions_;
    DenseLayer inputNorm_;
    std::vector<Layer> layers_;
    std::optional<DenseLayer> dense_;
};

} // namespace crivo::ml
