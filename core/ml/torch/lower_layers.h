#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/ml/torch/transformer.h"

namespace crivo::ml {

/// Remembers what the frozen layers of an encoder make of each text, so that every epoch, committee and dimension pays
/// only for the layers that it trains. For one thread at a time.
class FrozenLayerCache {
public:
    explicit FrozenLayerCache(const Transformer& transformer) : transformer_(transformer) {}

    const Transformer& transformer() const { return transformer_; }

    /// For each of `posts`, a row for each token after the lowest `depth` layers, in 16-bit floats on the CPU.
    std::vector<Tensor> states(std::span<const std::string> texts, std::span<const std::size_t> posts, int depth,
                               const Progress& progress);

private:
    const Transformer& transformer_;
    std::unordered_map<std::uint64_t, Tensor> known_;
    std::size_t bytes_ = 0;
};

} // namespace crivo::ml
