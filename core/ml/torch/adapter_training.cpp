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
          corpora_(std::ranges::max(set.corpora) + 1),
          offsets_(DenseLayer::random(std::int64_t(encoder.width()), std::int64_t(corpora_ * set.outputs.size()),
                                      randomness_, encoder.device())),
          adapterOptimizer_(adapted_.parameters()),
          headsOptimizer_(headParameters()),
          parameters_(adapted_.parameters()) {
        const c10::NoGradGuard noGradients;
        for (const Tensor& parameter : headParameters())
            parameters_.push_back(parameter.zero_());
        for (int index = frozen_; index < encoder.architecture().layers; ++index) {
            unadapted_.push_back(encoder.readLayer(index));
            if (encoder.isFast())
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
        Tensor corpora; ///< A row for each post, with a 1 for its corpus.
    };

    std::vector<Tensor> headParameters() const { return {heads_.weight, heads_.bias, offsets_.weight, offsets_.bias}; }

    Tensor corporaOf(std::span<const std::size_t> posts) const {
        Matrix rows(posts.size(), corpora_);
        for (std::size_t i = 0; i < posts.size(); ++i)
            rows[i][set_.corpora[posts[i]]] = 1;
        return toTensor(rows).to(encoder_.device());
    }

    std::vector<Batch> batchesOf(std::span<const std::size_t> posts) {
        std::vector<std::string> texts = select(set_.texts, posts);
        std::ranges::transform(texts, texts.begin(), cleanForEncoder);
        const std::vector<Tensor> states = encoder_.statesAfter(texts, frozen_, unwatched);
        Positions byLength = firstPositions(posts.size());
        std::ranges::stable_sort(byLength, {}, [&](std::size_t i) { return states[i].size(0); });

        std::vector<Batch> batches;
        for (const std::span<const std::size_t> rows : byLength | std::views::chunk(postsInBatch)) {
            Batch& batch = batches.emplace_back();
            for (const std::size_t row : rows)
                batch.states.lengths.push_back(states[row].size(0));
            batch.states.tokens = at::cat(select(states, rows));
            const Positions chosen = rows | std::views::transform([&](std::size_t row) { return posts[row]; }) |
                                     std::ranges::to<Positions>();
            batch.targets = toTensor(set_.targets.select(chosen)).to(encoder_.device());
            batch.corpora = corporaOf(chosen);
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
        const Tensor scaled = embeddings * headScale;
        const Tensor offsets = offsets_(scaled).view({scaled.size(0), std::int64_t(corpora_), -1});
        const Tensor logits = heads_(scaled) + (offsets * batch.corpora.unsqueeze(2)).sum(1);
        Tensor loss =
            at::binary_cross_entropy_with_logits(logits, batch.targets.clamp_min(0), weights, {}, at::Reduction::Sum);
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

    /// The heads with the corpora's mean offset. A corpus counts by how many of its posts answer a head's question.
    DenseLayer meanHeads() const {
        const Tensor answered = toTensor(set_.targets).to(encoder_.device()).ge(0).to(at::kFloat);
        const Tensor counts = corporaOf(firstPositions(set_.texts.size())).t().mm(answered);
        const Tensor shares = counts / counts.sum(0).clamp_min(1);
        const Tensor weights = offsets_.weight.view({shares.size(0), shares.size(1), -1});
        return {heads_.weight + (weights * shares.unsqueeze(2)).sum(0),
                heads_.bias + (offsets_.bias.view_as(shares) * shares).sum(0)};
    }

    Adapter result() const {
        Adapter adapter{encoder_.weightsHash(), adapted_.updates(), {}};
        const DenseLayer heads = meanHeads();
        const Matrix weights = toMatrix(heads.weight * headScale);
        const Matrix biases = toMatrix(heads.bias.unsqueeze(0));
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
    std::size_t corpora_;
    // What each corpus adds to each head. Corpora define their labels differently, and the embeddings should keep those
    // differences, not average them away.
    DenseLayer offsets_;
    Tensor outputWeights_;
    AdamW adapterOptimizer_, headsOptimizer_;
    std::vector<Tensor> parameters_;
};

} // namespace

Adapter trainAdapter(const Encoder& encoder, const TuningSet& set, std::uint64_t seed, const Progress& progress) {
    return AdapterTraining(dynamic_cast<const TunableEncoder&>(encoder), set, seed).run(progress);
}

} // namespace crivo::ml
