#include <algorithm>
#include <random>

#include <ATen/TensorOperators.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/leaky_relu.h>
#include <ATen/ops/softplus.h>
#include <c10/core/GradMode.h>

#include "core/ml/torch/lower_layers.h"
#include "core/ml/torch/members.h"

namespace crivo::ml {
namespace {

constexpr int noiseWidth = 100;
constexpr double slope = 0.2;
constexpr double dropoutShare = 0.1;

int trainedLayers(const Transformer& transformer, int asked) {
    const Architecture& network = transformer.architecture();
    if (asked > 0)
        return std::min(asked, network.layers);
    if (!transformer.device().is_cpu())
        return network.layers;
    const std::int64_t weights = std::int64_t(network.width) * (4 * network.width + 2 * network.innerWidth);
    return int(std::clamp<std::int64_t>(5'500'000 / weights, 1, network.layers));
}

/// Deals positions in a random order, and shuffles them again when they run out.
class BatchSampler {
public:
    BatchSampler(std::size_t size, std::mt19937_64& random)
        : order_(firstPositions(size)), next_(size), random_(random) {}

    Positions deal(std::size_t count) {
        Positions hand;
        while (hand.size() < std::min(count, order_.size())) {
            if (next_ == order_.size()) {
                std::ranges::shuffle(order_, random_);
                next_ = 0;
            }
            hand.push_back(order_[next_++]);
        }
        return hand;
    }

private:
    Positions order_;
    std::size_t next_;
    std::mt19937_64& random_;
};

class GanBert final : public Member {
public:
    GanBert(const MemberSetup& setup, FrozenLayerCache& lower)
        : kind_(setup.kind),
          labels_(setup.labels),
          options_(setup.options.ganBert),
          lower_(lower),
          encoder_(lower.transformer()),
          random_(setup.options.seed),
          randomness_(setup.options.seed) {
        const int width = encoder_.architecture().width;
        const at::Device device = encoder_.device();
        mixed_ = encoder_.precision() == Precision::Fast && device.is_cpu() && hasBfloat16();
        thaw(encoder_.architecture().layers - trainedLayers(encoder_, options_.layers));
        hidden_ = DenseLayer::random(width, width, randomness_, device);
        verdict_ = DenseLayer::random(width, labels_ + 1, randomness_, device);
        dream_ = DenseLayer::random(noiseWidth, width, randomness_, device);
        imitation_ = DenseLayer::random(width, width, randomness_, device);
    }

    void fit(const Pool& pool, const MemberLesson& dataset, const Progress& progress) override {
        const std::vector<Example> examples = dataset.all();
        const int epoch = int(examples.size() + options_.batch - 1) / options_.batch;
        // A round of self-training goes on from a finished model, and so needs a shorter and gentler pass.
        const int planned =
            std::clamp(options_.epochs * epoch, std::min(options_.minSteps, options_.maxSteps), options_.maxSteps);
        const int steps = std::max(1, trained_ ? planned / 4 : planned);
        const double rate = options_.learningRate * (trained_ ? 0.3 : 1) * std::min(1.0, 3.0 / double(top_.size()));

        Positions posts = positionsOf(examples);
        const std::size_t unlabelled =
            options_.generator
                ? std::min<std::size_t>(dataset.unlabelled.size(), std::size_t(steps) * options_.unlabelledBatch)
                : 0;
        posts.insert(posts.end(), dataset.unlabelled.begin(), dataset.unlabelled.begin() + unlabelled);
        const std::vector<Tensor> states = lower_.states(pool.cleaned, posts, frozen_, part(progress, 0, 0.2));
        const Matrix targets = indicators(examples, labels_);

        // Every step has its fixed share of labelled posts, which is what the original gets by repeating them.
        BatchSampler labelledDeck(examples.size(), random_);
        BatchSampler unlabelledDeck(unlabelled, random_);
        AdamW encoder(tuned_);
        AdamW discriminator(discriminatorWeights());
        AdamW generator(generatorWeights());
        for (int step = 0; step < steps; ++step) {
            progress(0.2 + 0.8 * step / steps);
            Positions batch = labelledDeck.deal(options_.batch);
            const Tensor answers = toTensor(targets.select(batch)).to(encoder_.device());
            for (const std::size_t position : unlabelledDeck.deal(options_.unlabelledBatch))
                batch.push_back(examples.size() + position);

            const Discrimination real = judge(represent(states, batch), &randomness_);
            Tensor loss = crossEntropy(real.logits.slice(0, 0, answers.size(0)).slice(1, 0, labels_), answers, kind_);
            const double share = std::min((step + 1) / (0.1 * steps), double(steps - step) / (0.9 * steps));
            if (options_.generator)
                loss = loss + options_.contestWeight * contest(real, generator, share * headRate);
            loss.backward();
            encoder.step(share * rate);
            discriminator.step(share * headRate);
        }
        trained_ = true;
    }

    Matrix predict(const Pool& pool, std::span<const std::size_t> posts) const override {
        const c10::NoGradGuard noGradients;
        const std::vector<Tensor> states = lower_.states(pool.cleaned, posts, frozen_, unwatched);
        Positions order = firstPositions(posts.size());
        std::ranges::stable_sort(order, {}, [&](std::size_t i) { return states[i].size(0); });
        constexpr std::size_t batchSize = 32;
        Matrix votes(posts.size(), labels_);
        for (std::size_t first = 0; first < order.size(); first += batchSize) {
            const auto batch = std::span(order).subspan(first, std::min(batchSize, order.size() - first));
            const Tensor logits = judge(represent(states, batch), nullptr).logits.slice(1, 0, labels_);
            const Matrix rows = toMatrix(probabilities(logits, kind_));
            for (std::size_t i = 0; i < batch.size(); ++i)
                votes.set(batch[i], rows[i]);
        }
        return votes;
    }

    void transfer(Archive& archive) override {
        // A model from a GPU has more trained layers than a CPU would choose.
        int frozen = frozen_;
        archive(trained_, frozen);
        if (frozen != frozen_)
            thaw(frozen);
        for (const auto& weights : {tuned_, discriminatorWeights(), generatorWeights()})
            transferTensors(archive, weights);
    }

private:
    static constexpr double headRate = 1e-3;

    struct Discrimination {
        Tensor features;
        Tensor logits; ///< One for each label, and a last one for "fake".
    };

    /// Takes trainable copies of all but the lowest `frozen` layers.
    void thaw(int frozen) {
        frozen_ = std::clamp(frozen, 0, encoder_.architecture().layers - 1);
        top_.clear();
        tuned_.clear();
        for (int index = frozen_; index < encoder_.architecture().layers; ++index)
            std::ranges::copy(top_.emplace_back(encoder_.readLayer(index)).train(mixed_), std::back_inserter(tuned_));
    }

    std::vector<Tensor> discriminatorWeights() const {
        return {hidden_.weight, hidden_.bias, verdict_.weight, verdict_.bias};
    }
    std::vector<Tensor> generatorWeights() const {
        return {dream_.weight, dream_.bias, imitation_.weight, imitation_.bias};
    }

    Tensor represent(std::span<const Tensor> states, std::span<const std::size_t> batch) const {
        Packed packed;
        std::vector<Tensor> parts;
        std::int64_t tokens = 0;
        for (const std::size_t position : batch) {
            parts.push_back(states[position]);
            tokens += packed.lengths.emplace_back(states[position].size(0));
        }
        // oneDNN compiles and keeps a kernel for each size that it meets, so a blank post rounds the size up.
        const std::int64_t blank = packed.lengths.emplace_back(32 - tokens % 32);
        parts.push_back(parts.front().new_zeros({blank, parts.front().size(1)}));
        packed.tokens = at::cat(parts).to(encoder_.device(), at::kFloat);
        for (const Layer& layer : top_)
            packed.tokens = layer(packed);
        return encoder_.pool(packed).slice(0, 0, -1);
    }

    /// The discriminator. It has dropout when given a source of randomness.
    Discrimination judge(const Tensor& representations, Randomness* randomness) const {
        const auto drop = [&](const Tensor& values) {
            return randomness ? randomness->dropout(values, dropoutShare) : values;
        };
        const Tensor features = drop(at::leaky_relu(hidden_(drop(representations)), slope));
        return {features, verdict_(features)};
    }

    /// The log-odds that a representation is fake. Under Kind::Multi the labels do not compete with that output.
    Tensor fakeness(const Tensor& logits) const {
        const Tensor fake = logits.select(1, labels_);
        return kind_ == Kind::Multi ? fake : fake - logits.slice(1, 0, labels_).logsumexp(1);
    }

    /// Trains the generator for one step, to fool the discriminator and to match the mean of its features on real
    /// posts. Returns the discriminator's loss at telling the two apart.
    Tensor contest(const Discrimination& real, AdamW& generator, double rate) {
        const Tensor noise = randomness_.uniform({real.logits.size(0), noiseWidth}, 0, 1, encoder_.device());
        const Tensor imitations = imitation_(randomness_.dropout(at::leaky_relu(dream_(noise), slope), dropoutShare));
        const Discrimination fake = judge(imitations, &randomness_);
        const Tensor mismatch = (real.features.detach().mean(0) - fake.features.mean(0)).square().mean();
        (at::softplus(fakeness(fake.logits)).mean() + mismatch).backward({}, true, false, generator.parameters());
        generator.step(rate);
        const Tensor caught = fakeness(judge(imitations.detach(), &randomness_).logits);
        return at::softplus(fakeness(real.logits)).mean() + at::softplus(-caught).mean();
    }

    Kind kind_;
    int labels_;
    GanBertOptions options_;
    FrozenLayerCache& lower_;
    const Transformer& encoder_;
    std::mt19937_64 random_;
    Randomness randomness_;
    int frozen_ = 0;
    bool mixed_ = false;
    bool trained_ = false;
    std::vector<Layer> top_;
    std::vector<Tensor> tuned_;
    DenseLayer hidden_, verdict_;  ///< The discriminator.
    DenseLayer dream_, imitation_; ///< The generator.
};

} // namespace

std::unique_ptr<Member> makeGanBert(const MemberSetup& setup, FrozenLayerCache& lower) {
    return std::make_unique<GanBert>(setup, lower);
}

} // namespace crivo::ml
