#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "core/base/progress.h"
#include "core/ml/torch/classifier_head.h"
#include "core/ml/torch/layer.h"
#include "core/ml/torch/pretrained.h"
#include "core/ml/torch/safetensors.h"
#include "core/ml/torch/tokenizer.h"

namespace crivo::ml {

/// A pretrained encoder of the BERT, DistilBERT, RoBERTa, XLM-R, MPNet or ModernBERT family. Threads may share
/// one.
class Transformer : public Encoder {
public:
    /// Changes each layer as it is read from the checkpoint.
    using LayerPatch = std::function<void(int index, Layer& layer)>;

    /// Throws Error for a damaged checkpoint.
    Transformer(const std::filesystem::path& folder, Precision precision, LayerPatch patch = {});

    std::string fingerprint() const override { return fingerprint_; }
    std::size_t width() const override;
    Matrix embed(std::span<const std::string> texts, const Progress& progress) const override;

    const Architecture& architecture() const { return architecture_; }
    const Tokenizer& tokenizer() const { return tokenizer_; }
    at::Device device() const { return device_; }
    /// Whether products may be taken in 8 or 16 bits, as Precision::Fast asks of a CPU.
    bool isFast() const { return precision_ == Precision::Fast && device_.is_cpu(); }

    /// The head of a checkpoint that is a text classifier. It reads what run() gives at the full depth.
    const std::optional<ClassifierHead>& head() const { return head_; }

    /// Takes a batch of posts, as positions among the texts, with the vectors of their tokens.
    using Sink = std::function<void(std::span<const std::size_t> posts, const Packed& states)>;

    /// Runs the texts through the lowest `depth` layers. Several threads may call `sink` at once.
    void run(std::span<const std::string> texts, int depth, const Sink& sink, const Progress& progress) const;

    /// A new copy of a layer as the checkpoint and the patch have it, in full precision.
    Layer readLayer(int index) const;

    /// A row for each post.
    Tensor pool(const Packed& states) const;
    /// The same after the dense layer, if there is one. embed() goes on to normalize and truncate the rows.
    Tensor embedding(const Packed& states) const;

private:
    /// Reads tensors whose names start with `prefix`.
    TensorReader reader(const std::string& prefix) const;
    void readEmbeddings();
    Packed lookUp(std::span<const std::vector<int>> ids, std::span<const std::size_t> posts) const;

    std::filesystem::path folder_;
    Architecture architecture_;
    Safetensors file_;
    Tokenizer tokenizer_;
    std::string fingerprint_;
    Precision precision_;
    at::Device device_;
    LayerPatch patch_;
    std::string prefix_;
    Safetensors::Entry words_; ///< Read in place: most of a multilingual vocabulary is never met.
    Tensor positions_;         ///< Undefined for ModernBERT.
    DenseLayer inputNorm_;
    std::vector<Layer> layers_;
    std::optional<DenseLayer> dense_;
    std::optional<ClassifierHead> head_;
    std::int64_t unpooled_ = 0; ///< How many tokens of the prompt the pooling leaves out.
};

} // namespace crivo::ml
