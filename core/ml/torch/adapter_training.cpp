#include <algorithm>
#include <random>
#include <ranges>

#include <ATen/Parallel.h>
#include <ATen/TensorOperators.h>
#include <ATen/ops/binary_cross_entropy_with_logits.h>
#include <ATen/ops/cat.h>
#include <c10/core/GradMode.h>

#include "core/ml/features/embedding_cache.h"
#include "core/ml/torch/low_rank.h"
#include "core/ml/torch/tunable_encoder.h"

namespace crivo::ml {
namespace {

constexpr int adaptedLayers = 8;
constexpr double adapterRate = 1.5e-3;
constexpr double headsRate = 2e-3;
constexpr double warmUpShare = 0.06;
constexpr double headScale = 10; // Embeddings have length 1, so a head needs large weights to be sure of anything.

// The loss for moving an embedding, by the square of the distance. It keeps what the encoder knows of other subjects.
constexpr double anchorWeight = 0.5;

// A step has a few batches, each of posts of about one length. A batch stays in cache, and has a thread of its own.
constexpr std::size_t postsInBatch = 8;
constexpr std::size_t batchesInStep = 4;
// So many posts go through the frozen layers at once, which bounds the memory.
constexpr std::size_t postsInWindow = 2048;

class AdapterTraining {
public:
    AdapterTraining(const TunableEncoder& encoder, const TuningSet& set, std::uint64_t seed)
        : encoder_(encoder),
          set_(set),
          frozen_(std::max(0, encoder.architecture().layers - adaptedLayers)),
          random_(seed),
          randomness_(seed),
          adapted_(encoder, frozen_, randomness_),
          heads_(DenseLayer::random(std::int64_t(encoder.width()), std::ssize(set.outputs), randomness_,
                                    encoder.device())),
          adapterOptimizer_(adapted_.parameters()),
          headsOptimizer_({heads_.weight, heads_.bias}),
          parameters_(adapted_.parameters()) {
        const c10::NoGradGuard noGradients;
        heads_.weight.zero_();
        heads_.bias.zero_();
        parameters_.insert(parameters_.end(), {heads_.weight, heads_.bias});
        for (int index = frozen_; index < encoder.architecture().layers; ++index) {
            unadapted_.push_back(encoder.readLayer(index));
            if (encoder.precision() == Precision::Fast && encoder.device().is_cpu())
                unadapted_.back().quantize();
        }
        Matrix weights(1, set.outputs.size());
        std::ranges::transform(set.outputs, weights[0].begin(), &TuningSet::Output::weight);
        outputWeights_ = toTensor(weights).to(encoder.device());
    }

    Adapter run(const Progress& progress) {
        Positions order;
        for (int epoch = 0; epoch < set_.epochs; ++epoch) {
            Positions posts = firstPositions(set_.texts.size());
            std::ranges::shuffle(posts, random_);
            order.append_range(posts);
        }
        std::size_t seen = 0;
        for (const std::span<const std::size_t> window : order | std::views::chunk(postsInWindow)) {
            const std::vector<Batch> batches = batchesOf(window);
            for (const std::span<const Batch> some : batches | std::views::chunk(batchesInStep)) {
                const double done = double(seen + 1) / double(order.size());
                progress(done);
                step(some, std::min(done / warmUpShare, (1 - done) / (1 - warmUpShare)));
                for (const Batch& batch : some)
                    seen += batch.states.lengths.size();
            }
        }
        return result();
    }

private:
    struct Batch {
        Packed states; ///< After the frozen layers.
        Tensor targets;
    };

    std::vector<Batch> batchesOf(std::span<const std::size_t> posts) {
        std::vector<std::string> texts = select(set_.texts, posts);
        std::ranges::transform(texts, texts.begin(), cleanForEncoder);
        const std::vector<Tensor> states = encoder_.statesAfter(texts, frozen_, unwatched);
        Positions byLength = firstPositions(posts.size());
        std::ranges::stable_sort(byLength, {}, [&](std::size_t i) { return states[i].size(0); });

        const Matrix targets = set_.targets.select(posts);
        std::vector<Batch> batches;
        for (const std::span<const std::size_t> rows : byLength | std::views::chunk(postsInBatch)) {
            Batch& batch = batches.emplace_back();
            for (const std::size_t row : rows)
                batch.states.lengths.push_back(states[row].size(0));
            batch.states.tokens = at::cat(select(states, rows));
            batch.targets = toTensor(targets.select(rows)).to(encoder_.device());
        }
        std::ranges::shuffle(batches, random_);
        return batches;
    }

    Tensor unadaptedEmbeddings(Packed states) const {
        const c10::NoGradGuard noGradients;
        for (const Layer& layer : unadapted_)
            states.tokens = layer(states);
        return encoder_.unitEmbeddings(states);
    }

    /// `anchors` is for how many batches this one pays the loss for moving embeddings.
    Tensor lossOf(const Batch& batch, std::size_t anchors) const {
        Packed states = batch.states;
        states.tokens = states.tokens.to(encoder_.device(), at::kFloat);
        const Tensor embeddings = encoder_.unitEmbeddings(adapted_(states));
        const Tensor weights = batch.targets.ge(0) * outputWeights_;
        Tensor loss = at::binary_cross_entropy_with_logits(heads_(embeddings * headScale), batch.targets.clamp_min(0),
                                                           weights, {}, at::Reduction::Sum);
        if (anchors > 0)
            loss = loss + (embeddings - unadaptedEmbeddings(states)).square().sum() * (anchorWeight * double(anchors));
        return loss / double(postsInBatch * batchesInStep);
    }

    void step(std::span<const Batch> batches, double rateShare) {
        std::vector<std::vector<Tensor>> gradients(batches.size());
        at::parallel_for(0, std::ssize(batches), 1, [&](std::int64_t begin, std::int64_t end) {
            // The anchor needs a second pass through the layers, so the first batch stands for all.
            for (std::int64_t i = begin; i < end; ++i)
                gradients[i] = gradientsOf(lossOf(batches[i], i == 0 ? batches.size() : 0), parameters_);
        });
        for (std::size_t i = 0; i < parameters_.size(); ++i) {
            Tensor sum = parameters_[i].new_zeros(parameters_[i].sizes());
            for (const std::vector<Tensor>& ofBatch : gradients)
                sum += ofBatch[i];
            parameters_[i].mutable_grad() = sum;
        }
        adapterOptimizer_.step(rateShare * adapterRate);
        headsOptimizer_.step(rateShare * headsRate);
    }

    Adapter result() const {
        Adapter adapter{encoder_.weightsHash(), adapted_.updates(), {}};
        const Matrix weights = toMatrix(heads_.weight * headScale);
        const Matrix biases = toMatrix(heads_.bias.unsqueeze(0));
        for (std::size_t i = 0; i < set_.outputs.size(); ++i)
            adapter.heads.push_back(
                {set_.outputs[i].name, {weights[i].begin(), weights[i].end()}, biases[0][i], set_.outputs[i].share});
        return adapter;
    }

    const TunableEncoder& encoder_;
    const TuningSet& set_;
    int frozen_;
    std::mt19937_64 random_;
    Randomness randomness_;
    LowRankLayers adapted_;
    std::vector<Layer> unadapted_;
    DenseLayer heads_;
    Tensor outputWeights_;
    AdamW adapterOptimizer_, headsOptimizer_;
    std::vector<Tensor> parameters_;
};

} // namespace

Adapter trainAdapter(const Encoder& encoder, const TuningSet& set, std::uint64_t seed, const Progress& progress) {
    return AdapterTraining(dynamic_cast<const TunableEncoder&>(encoder), set, seed).run(progress);
}

} // namespace crivo::ml
