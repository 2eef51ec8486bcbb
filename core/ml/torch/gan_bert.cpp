#include <algorithm>
#include <random>
#include <ranges>

#include <ATen/Parallel.h>
#include <ATen/TensorOperators.h>
#include <ATen/ops/leaky_relu.h>
#include <ATen/ops/softplus.h>
#include <c10/core/GradMode.h>

#include "core/base/progress_part.h"
#include "core/ml/models/registry.h"
#include "core/ml/torch/fine_tuned.h"
#include "core/ml/torch/fine_tuning.h"
#include "core/ml/torch/low_rank.h"
#include "core/ml/torch/tunable_encoder.h"

namespace crivo::ml {
namespace {

constexpr int noiseWidth = 100;
constexpr double slope = 0.2;
constexpr double dropoutShare = 0.1;

/// GAN-BERT (Croce, Castellucci and Basili): the encoder's top layers are trained with a discriminator that tells the
/// labels apart, and real posts from a generator's imitations. Without the generator it is plain fine-tuning.
class GanBert final : public Classifier {
public:
    GanBert(const Setup& setup, bool withGenerator)
        : Classifier(setup),
          options_(setup.deep.ganBert),
          encoder_(dynamic_cast<const TunableEncoder&>(*setup.encoder)),
          random_(setup.seed),
          randomness_(setup.seed) {
        options_.generator = options_.generator && withGenerator;
        const int width = encoder_.architecture().width;
        const at::Device device = encoder_.device();
        mixed_ = encoder_.isFast() && hasBfloat16();
        unfreeze(options_.adapters ? onlyAdapters
                                   : encoder_.architecture().layers - trainedLayers(encoder_, options_.layers));
        hidden_ = DenseLayer::random(width, width, randomness_, device);
        output_ = DenseLayer::random(width, setup_.labels + 1, randomness_, device);
        generatorHidden_ = DenseLayer::random(noiseWidth, width, randomness_, device);
        generatorOutput_ = DenseLayer::random(width, width, randomness_, device);
    }

    void fit(const Dataset& dataset, const Hyperparameters& /*parameters*/) override {
        const std::vector<Example> examples = dataset.all();
        // A round of self-training goes on from a finished model, and so needs a shorter and gentler pass.
        const int planned = plannedSteps(options_, examples.size());
        const int steps = std::max(1, trained_ ? planned / 4 : planned);
        const double fullRate = adapted_ ? newLayerRate : layerRate(options_, top_.size());
        const double rate = fullRate * (trained_ ? 0.3 : 1);

        Positions posts = positionsOf(examples);
        const std::size_t unlabelled =
            options_.generator
                ? std::min<std::size_t>(dataset.unlabelled.size(), std::size_t(steps) * options_.unlabelledBatch)
                : 0;
        posts.insert(posts.end(), dataset.unlabelled.begin(), dataset.unlabelled.begin() + unlabelled);
        const std::vector<Tensor> states =
            encoder_.frozenStates(select(dataset.posts.texts, posts), frozen_, part(setup_.progress, 0, 0.2));
        const Matrix targets = indicators(examples, setup_.labels);

        // Every step has its fixed share of labelled posts, which is what the original gets by repeating them.
        BatchSampler labelledSampler(examples.size(), random_);
        BatchSampler unlabelledSampler(unlabelled, random_);
        AdamW encoder(tuned_);
        AdamW discriminator(discriminatorWeights());
        AdamW generator(generatorWeights());
        for (int step = 0; step < steps; ++step) {
            setup_.progress(0.2 + 0.8 * step / steps);
            Positions batch = labelledSampler.next(options_.batch);
            const Tensor answers = toTensor(targets.select(batch)).to(encoder_.device());
            for (const std::size_t position : unlabelledSampler.next(options_.unlabelledBatch))
                batch.push_back(examples.size() + position);

            const Discrimination real = discriminate(represent(top_, states, batch), &randomness_);
            Tensor loss =
                crossEntropy(real.logits.slice(0, 0, answers.size(0)).slice(1, 0, setup_.labels), answers, setup_.kind);
            const double share = rateShare(step, steps);
            if (options_.generator)
                loss = loss + options_.adversarialWeight * adversarialLoss(real, generator, share * newLayerRate);
            loss.backward();
            encoder.step(share * rate);
            discriminator.step(share * newLayerRate);
        }
        trained_ = true;
    }

    Predictions predict(const Posts& posts) const override {
        const std::vector<Tensor> states = encoder_.frozenStates(posts.texts, frozen_, unwatched);
        Positions order = firstPositions(states.size());
        std::ranges::stable_sort(order, {}, [&](std::size_t i) { return states[i].size(0); });
        std::vector<Layer> layers = top_;
        if (encoder_.isFast())
            std::ranges::for_each(layers, &Layer::quantize);

        // On a CPU the threads take small batches in turn, which keeps the long posts from falling to one of them.
        const bool onCpu = encoder_.device().is_cpu();
        const auto batches = order | std::views::chunk(onCpu ? 8 : 256);
        const int threads = onCpu ? at::get_num_threads() : 1;
        Predictions predictions = Predictions::blank(states.size(), setup_.labels);
        at::parallel_for(0, threads, 1, [&](std::int64_t begin, std::int64_t end) {
            const c10::NoGradGuard noGradients;
            for (std::int64_t thread = begin; thread < end; ++thread) {
                for (const auto batch : batches | std::views::drop(thread) | std::views::stride(threads)) {
                    const Tensor logits = discriminate(represent(layers, states, batch), nullptr).logits;
                    predictions.set(batch, fromScores(toMatrix(logits.slice(1, 0, setup_.labels)), setup_.kind));
                }
            }
        });
        return predictions;
    }

    void transfer(Archive& archive) override {
        // A model from a GPU has more trained layers than a CPU would choose.
        const int present = adapted_ ? onlyAdapters : frozen_;
        int frozen = present;
        archive(trained_, frozen);
        if (frozen != present)
            unfreeze(frozen);
        for (const auto& weights : {tuned_, discriminatorWeights(), generatorWeights()})
            transferTensors(archive, weights);
    }

    FineTuned fineTuned() const {
        const DenseLayer withoutFake{output_.weight.slice(0, 0, -1), output_.bias.slice(0, 0, -1)};
        std::vector<Layer> layers = top_;
        if (adapted_) {
            const std::vector<Adapter::Update> updates = adapted_->updates();
            for (int index = 0; index < encoder_.architecture().layers; ++index)
                mergeUpdates(updates, index, layers.emplace_back(encoder_.readLayer(index)));
        }
        return {encoder_, std::move(layers), hidden_, withoutFake, slope};
    }

private:
    static constexpr int onlyAdapters = -1; ///< In place of a number of frozen layers.

    struct Discrimination {
        Tensor features;
        Tensor logits; ///< One for each label, and a last one for "fake".
    };

    /// Takes trainable copies of all but the lowest `frozen` layers, or gives every layer a low-rank adapter.
    void unfreeze(int frozen) {
        frozen_ = std::clamp(frozen, 0, encoder_.architecture().layers - 1);
        top_.clear();
        tuned_.clear();
        adapted_.reset();
        if (frozen == onlyAdapters) {
            tuned_ = adapted_.emplace(encoder_, 0, randomness_).parameters();
            return;
        }
        for (int index = frozen_; index < encoder_.architecture().layers; ++index)
            std::ranges::copy(top_.emplace_back(encoder_.readLayer(index)).train(mixed_), std::back_inserter(tuned_));
    }

    std::vector<Tensor> discriminatorWeights() const {
        return {hidden_.weight, hidden_.bias, output_.weight, output_.bias};
    }
    std::vector<Tensor> generatorWeights() const {
        return {generatorHidden_.weight, generatorHidden_.bias, generatorOutput_.weight, generatorOutput_.bias};
    }

    Tensor represent(std::span<const Layer> layers, std::span<const Tensor> states,
                     std::span<const std::size_t> batch) const {
        Packed packed = packBatch(states, batch, encoder_.device());
        if (adapted_)
            packed = (*adapted_)(packed);
        for (const Layer& layer : layers)
            packed.tokens = layer(packed);
        return encoder_.pool(packed).slice(0, 0, -1);
    }

    /// The discriminator. It has dropout when given a source of randomness.
    Discrimination discriminate(const Tensor& representations, Randomness* randomness) const {
        const auto drop = [&](const Tensor& values) {
            return randomness ? randomness->dropout(values, dropoutShare) : values;
        };
        const Tensor features = drop(at::leaky_relu(hidden_(drop(representations)), slope));
        return {features, output_(features)};
    }

    /// The log-odds that a representation is fake. Under Kind::Multi the labels do not compete with that output.
    Tensor fakeness(const Tensor& logits) const {
        const Tensor fake = logits.select(1, setup_.labels);
        return setup_.kind == Kind::Multi ? fake : fake - logits.slice(1, 0, setup_.labels).logsumexp(1);
    }

    /// Trains the generator for one step, to fool the discriminator and to match the mean of its features on real
    /// posts. Returns the discriminator's loss at telling the two apart.
    Tensor adversarialLoss(const Discrimination& real, AdamW& generator, double rate) {
        const Tensor noise = randomness_.uniform({real.logits.size(0), noiseWidth}, 0, 1, encoder_.device());
        const Tensor imitations =
            generatorOutput_(randomness_.dropout(at::leaky_relu(generatorHidden_(noise), slope), dropoutShare));
        const Discrimination fake = discriminate(imitations, &randomness_);
        const Tensor mismatch = (real.features.detach().mean(0) - fake.features.mean(0)).square().mean();
        (at::softplus(fakeness(fake.logits)).mean() + mismatch).backward({}, true, false, generator.parameters());
        generator.step(rate);
        const Tensor caught = fakeness(discriminate(imitations.detach(), &randomness_).logits);
        return at::softplus(fakeness(real.logits)).mean() + at::softplus(-caught).mean();
    }

    GanBertOptions options_;
    const TunableEncoder& encoder_;
    std::mt19937_64 random_;
    Randomness randomness_;
    int frozen_ = 0;
    bool mixed_ = false;
    bool trained_ = false;
    std::vector<Layer> top_;
    std::optional<LowRankLayers> adapted_; ///< In place of `top_`.
    std::vector<Tensor> tuned_;
    DenseLayer hidden_, output_;                   ///< The discriminator.
    DenseLayer generatorHidden_, generatorOutput_; ///< The generator.
};

const std::array registered{
    implementModel("gan-bert", make<GanBert, true>),
    implementModel("bert", make<GanBert, false>),
    implementModel("roberta", make<GanBert, false>),
};

} // namespace

FineTuned fineTunedOf(const Classifier& classifier) {
    return dynamic_cast<const GanBert&>(classifier).fineTuned();
}

} // namespace crivo::ml
