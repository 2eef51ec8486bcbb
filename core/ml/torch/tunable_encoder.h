#pragma once

#include <cstdint>
#include <unordered_map>

#include "core/ml/data/posts.h"
#include "core/ml/torch/transformer.h"

namespace crivo::ml {

/// What loadEncoder() returns: a transformer with its additions. It caches the output of its frozen layers, so that
/// every epoch, fold and dimension of fine-tuning pays only for the layers that it trains.
class TunableEncoder final : public Transformer {
public:
    TunableEncoder(const std::filesystem::path& checkpoint, Precision precision, const EncoderAdditions& additions);

    std::string fingerprint() const override { return adaptedFingerprint_; }
    std::size_t width() const override;
    Matrix embed(std::span<const std::string> texts, const Progress& progress) const override;

    /// A row of length 1 for each post, from the states after the last layer.
    Tensor unitEmbeddings(const Packed& states) const;

    /// A hash of some of the checkpoint's own weights. Unlike its fingerprint, it outlasts a change to the small files.
    std::uint64_t weightsHash() const;

    /// For each text, a row for each token after the lowest `depth` layers, in 16-bit floats on the CPU.
    std::vector<Tensor> statesAfter(std::span<const std::string> texts, int depth, const Progress& progress) const;
    /// The same for posts, through the cache. For one thread at a time.
    std::vector<Tensor> frozenStates(const Texts& texts, int depth, const Progress& progress) const;

private:
    bool withClasses_;
    std::string adaptedFingerprint_;
    mutable std::unordered_map<std::uint64_t, Tensor> cache_;
    mutable std::size_t bytes_ = 0;
};

} // namespace crivo::ml
