#pragma once

#include <cstdint>
#include <unordered_map>

#include "core/ml/data/posts.h"
#include "core/ml/torch/transformer.h"

namespace crivo::ml {

/// What loadEncoder() returns: a transformer that caches the output of its frozen layers, so that every epoch, fold and
/// dimension of fine-tuning pays only for the layers that it trains.
class TunableEncoder final : public Transformer {
public:
    using Transformer::Transformer;

    /// For each text, a row for each token after the lowest `depth` layers, in 16-bit floats on the CPU. For one thread
    /// at a time.
    std::vector<Tensor> frozenStates(const Texts& texts, int depth, const Progress& progress) const;

private:
    mutable std::unordered_map<std::uint64_t, Tensor> cache_;
    mutable std::size_t bytes_ = 0;
};

} // namespace crivo::ml
