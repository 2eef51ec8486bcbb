#include "core/ml/torch/tunable_encoder.h"

#include "core/base/hash.h"
#include "core/ml/features/embedding_cache.h"

namespace crivo::ml {

std::unique_ptr<Encoder> loadEncoder(const std::filesystem::path& checkpoint, Precision precision) {
    return std::make_unique<TunableEncoder>(checkpoint, precision);
}

std::vector<Tensor> TunableEncoder::frozenStates(const Texts& texts, int depth, const Progress& progress) const {
    // Training fits in this. Scoring a large pool meets each text once, so emptying the cache then loses nothing.
    constexpr std::size_t capacity = std::size_t(768) << 20;
    if (bytes_ > capacity) {
        cache_.clear();
        bytes_ = 0;
    }
    const auto keyOf = [depth](const Text* text) { return stableHash(std::to_string(depth) + ' ' + text->raw); };
    std::vector<std::string> missing;
    std::vector<std::uint64_t> keys;
    for (const Text* text : texts) {
        if (!cache_.contains(keyOf(text))) {
            missing.push_back(cleanForEncoder(text->raw));
            keys.push_back(keyOf(text));
        }
    }

    std::vector<Tensor> computed(missing.size());
    const auto keep = [&](std::span<const std::size_t> batch, const Packed& packed) {
        const auto parts = packed.tokens.to(at::kCPU, at::kHalf).split_with_sizes(packed.lengths);
        for (std::size_t i = 0; i < batch.size(); ++i)
            computed[batch[i]] = parts[i];
    };
    run(missing, depth, keep, progress);
    for (std::size_t i = 0; i < missing.size(); ++i) {
        bytes_ += computed[i].nbytes();
        cache_[keys[i]] = computed[i];
    }

    std::vector<Tensor> states(texts.size());
    std::ranges::transform(texts, states.begin(), [&](const Text* text) { return cache_.at(keyOf(text)); });
    return states;
}

} // namespace crivo::ml
