#include "core/ml/torch/tunable_encoder.h"

#include <ATen/ops/cat.h>

#include "core/base/hash.h"
#include "core/ml/features/embedding_cache.h"
#include "core/ml/torch/low_rank.h"

namespace crivo::ml {
namespace {

Tensor toUnitRows(const Tensor& rows) {
    return rows.div(rows.square().sum(1, true).add(1e-12).sqrt());
}

/// The log-odds of each class against all the others.
Tensor logOddsOf(const Tensor& logits, Kind kind) {
    constexpr double surest = 1e-4;
    const Tensor probabilities = kind == Kind::Multi || logits.size(1) == 1 ? logits.sigmoid() : logits.softmax(1);
    return probabilities.logit(surest);
}

} // namespace

std::unique_ptr<Encoder> loadEncoder(const std::filesystem::path& checkpoint, Precision precision,
                                     const EncoderAdditions& additions) {
    return std::make_unique<TunableEncoder>(checkpoint, precision, additions);
}

bool fits(const Adapter& adapter, const Encoder& encoder) {
    return adapter.base == dynamic_cast<const TunableEncoder&>(encoder).weightsHash();
}

std::vector<std::string> classesOf(const Encoder& encoder) {
    std::vector<std::string> classes;
    if (const auto& head = dynamic_cast<const TunableEncoder&>(encoder).head())
        std::ranges::transform(head->labels(), std::back_inserter(classes), &QString::toStdString);
    return classes;
}

TunableEncoder::TunableEncoder(const std::filesystem::path& checkpoint, Precision precision,
                               const EncoderAdditions& additions)
    : Transformer(checkpoint, precision,
                  [adapters = additions.adapters](int index, Layer& layer) {
                      for (const Adapter& adapter : adapters)
                          mergeUpdates(adapter.updates, index, layer);
                  }),
      withClasses_(additions.classes && head()) {
    std::vector<std::string> ids;
    for (const Adapter& adapter : additions.adapters) {
        if (adapter.base != weightsHash() || (!adapter.heads.empty() && adapter.heads[0].weights.size() != width()))
            throw unfitAdapter();
        ids.push_back(adapterId(adapter.serialize()));
    }
    adaptedFingerprint_ = adaptedFingerprint(Transformer::fingerprint(), ids, withClasses_);
}

std::size_t TunableEncoder::width() const {
    return Transformer::width() + (withClasses_ ? head()->labels().size() : 0);
}

Matrix TunableEncoder::embed(std::span<const std::string> texts, const Progress& progress) const {
    if (!withClasses_)
        return Transformer::embed(texts, progress);
    Matrix embeddings(texts.size(), width());
    const auto keep = [&](std::span<const std::size_t> posts, const Packed& states) {
        const Matrix rows = toMatrix(unitEmbeddings(states));
        for (std::size_t i = 0; i < posts.size(); ++i)
            embeddings.set(posts[i], rows[i]);
    };
    run(texts, architecture().layers, keep, progress);
    return embeddings;
}

Tensor TunableEncoder::unitEmbeddings(const Packed& states) const {
    Tensor plain = toUnitRows(embedding(states).slice(1, 0, std::int64_t(Transformer::width())));
    if (!withClasses_)
        return plain;
    return toUnitRows(at::cat({plain, logOddsOf((*head())(states), head()->kind()).mul(classScale)}, 1));
}

std::uint64_t TunableEncoder::weightsHash() const {
    // Adapters leave the biases alone, and any training of the checkpoint changes them. Some families have none.
    const Matrix bias = toMatrix(readLayer(architecture().layers - 1).projections().back()->dense.bias.unsqueeze(0));
    if (isZero(bias[0]))
        return stableHash(Transformer::fingerprint());
    return stableHash({reinterpret_cast<const char*>(bias[0].data()), bias[0].size_bytes()});
}

std::vector<Tensor> TunableEncoder::statesAfter(std::span<const std::string> texts, int depth,
                                                const Progress& progress) const {
    std::vector<Tensor> states(texts.size());
    const auto keep = [&](std::span<const std::size_t> batch, const Packed& packed) {
        const auto parts = packed.tokens.to(at::kCPU, at::kHalf).split_with_sizes(packed.lengths);
        for (std::size_t i = 0; i < batch.size(); ++i)
            states[batch[i]] = parts[i];
    };
    run(texts, depth, keep, progress);
    return states;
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

    const std::vector<Tensor> computed = statesAfter(missing, depth, progress);
    for (std::size_t i = 0; i < missing.size(); ++i) {
        bytes_ += computed[i].nbytes();
        cache_[keys[i]] = computed[i];
    }

    std::vector<Tensor> states(texts.size());
    std::ranges::transform(texts, states.begin(), [&](const Text* text) { return cache_.at(keyOf(text)); });
    return states;
}

} // namespace crivo::ml
