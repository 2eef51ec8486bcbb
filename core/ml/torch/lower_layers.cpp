#include "core/ml/torch/lower_layers.h"

#include "core/base/hash.h"

namespace crivo::ml {

std::vector<Tensor> FrozenLayerCache::states(std::span<const std::string> texts, std::span<const std::size_t> posts,
                                             int depth, const Progress& progress) {
    // Training fits in this. Scoring a large pool meets each text once, so starting afresh then loses nothing.
    constexpr std::size_t capacity = std::size_t(768) << 20;
    if (bytes_ > capacity) {
        known_.clear();
        bytes_ = 0;
    }
    std::vector<std::string> missing;
    for (const std::size_t post : posts)
        if (!known_.contains(stableHash(texts[post], depth)))
            missing.push_back(texts[post]);

    std::vector<Tensor> computed(missing.size());
    const auto keep = [&](std::span<const std::size_t> batch, const Packed& packed) {
        const auto parts = packed.tokens.to(at::kCPU, at::kHalf).split_with_sizes(packed.lengths);
        for (std::size_t i = 0; i < batch.size(); ++i)
            computed[batch[i]] = parts[i];
    };
    transformer_.run(missing, depth, keep, progress);
    for (std::size_t i = 0; i < missing.size(); ++i) {
        bytes_ += computed[i].nbytes();
        known_[stableHash(missing[i], depth)] = computed[i];
    }

    std::vector<Tensor> found;
    found.reserve(posts.size());
    for (const std::size_t post : posts)
        found.push_back(known_.at(stableHash(texts[post], depth)));
    return found;
}

} // namespace crivo::ml
