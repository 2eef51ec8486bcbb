#include "core/ml/torch/token_classifier.h"

#include <algorithm>

#include <ATen/ops/binary_cross_entropy_with_logits.h>
#include <ATen/ops/cat.h>
#include <c10/core/GradMode.h>

#include "core/base/progress_part.h"
#include "core/ml/torch/byte_product.h"
#include "core/ml/torch/fine_tuning.h"
#include "core/ml/torch/tunable_encoder.h"
#include "core/ml/torch/word_windows.h"

namespace crivo::ml {
namespace {

/// The windows of some texts.
struct TextWindows {
    std::vector<WordWindow> windows;
    Positions textOf;

    void add(std::vector<WordWindow> more, std::size_t position) {
        std::ranges::move(more, std::back_inserter(windows));
        textOf.resize(windows.size(), position);
    }
};

class EncoderTokenClassifier final : public TokenClassifier {
public:
    EncoderTokenClassifier(const Setup& setup, int labels)
        : options_(setup.deep.ganBert),
          encoder_(dynamic_cast<const TunableEncoder&>(*setup.encoder)),
          outputs_(taggerOutputs(labels)),
          random_(setup.seed),
          randomness_(setup.seed),
          head_(DenseLayer::random(encoder_.architecture().width, std::int64_t(outputs_), randomness_,
                                   encoder_.device())) {
        unfreeze(encoder_.architecture().layers - trainedLayers(encoder_, options_.layers));
    }

    void fit(const SpanDataset& dataset, const Progress& progress) override {
        // Only as many windows are read as the steps can take, so a large dataset costs no more.
        const auto most = std::size_t(options_.maxSteps) * options_.batch;
        Positions order = firstPositions(dataset.examples.size());
        std::ranges::shuffle(order, random_);
        WindowCutter cutter(encoder_);
        TextWindows read;
        std::vector<WordTargets> targets;
        for (std::size_t i = 0; i < order.size() && read.windows.size() < most; ++i) {
            const MarkedText& example = dataset.examples[order[i]];
            const std::vector<text::Token> words = taggedTokens(example.text);
            read.add(cutter.cut(example.text, words), i);
            targets.push_back(targetsOf(placesOf(example.text, words), example.spans, dataset.labels));
        }
        if (read.windows.empty())
            return;
        const std::vector<Tensor> states = statesOf(read.windows, part(progress, 0, 0.25));

        const int steps = plannedSteps(options_, states.size());
        BatchSampler sampler(states.size(), random_);
        AdamW layers(tuned_);
        AdamW head({head_.weight, head_.bias});
        for (int step = 0; step < steps; ++step) {
            progress(0.25 + 0.75 * step / steps);
            const Positions batch = sampler.next(options_.batch);
            const auto gather = [&](Matrix WordTargets::* field) {
                std::vector<float> values;
                for (const std::size_t i : batch)
                    values.append_range(
                        (targets[read.textOf[i]].*field)
                            .values()
                            .subspan(read.windows[i].firstWord * outputs_, read.windows[i].begins.size() * outputs_));
                return toTensor(Matrix(outputs_, std::move(values))).to(encoder_.device());
            };
            at::binary_cross_entropy_with_logits(wordLogits(read.windows, states, batch, &randomness_),
                                                 gather(&WordTargets::values), gather(&WordTargets::weights), {},
                                                 at::Reduction::Sum)
                .div(std::ssize(batch))
                .backward();
            layers.step(rateShare(step, steps) * layerRate(options_, top_.size()));
            head.step(rateShare(step, steps) * newLayerRate);
        }
    }

    std::vector<Matrix> probabilities(std::span<const std::string> texts, const Progress& progress) const override {
        constexpr std::size_t windowsAtOnce = 256;
        const c10::NoGradGuard noGradients;
        WindowCutter cutter(encoder_);
        std::vector<Matrix> found;
        found.reserve(texts.size());
        while (found.size() < texts.size()) {
            progress(double(found.size()) / double(texts.size()));
            TextWindows read;
            while (found.size() < texts.size() && read.windows.size() < windowsAtOnce) {
                const std::string& whole = texts[found.size()];
                const std::vector<text::Token> words = taggedTokens(whole);
                read.add(cutter.cut(whole, words), found.size());
                found.emplace_back(words.size(), outputs_);
            }
            predict(read, found);
        }
        return found;
    }

    void transfer(Archive& archive) override {
        std::string fingerprint = encoder_.fingerprint();
        int frozen = frozen_; // A model from a GPU has more trained layers than a CPU would choose.
        archive(fingerprint, frozen);
        if (fingerprint != encoder_.fingerprint())
            throw Error(Message::tr("The deep model does not fit its encoder. Train it again."));
        if (frozen != frozen_)
            unfreeze(frozen);
        transferTensors(archive, tuned_);
        transferTensors(archive, std::array{head_.weight, head_.bias});
    }

private:
    void unfreeze(int frozen) {
        const bool mixed = encoder_.isFast() && hasBfloat16();
        frozen_ = std::clamp(frozen, 0, encoder_.architecture().layers - 1);
        top_.clear();
        tuned_.clear();
        for (int index = frozen_; index < encoder_.architecture().layers; ++index)
            tuned_.append_range(top_.emplace_back(encoder_.readLayer(index)).train(mixed));
    }

    std::vector<Tensor> statesOf(std::span<const WordWindow> windows, const Progress& progress) const {
        std::vector<std::string> texts(windows.size());
        std::ranges::transform(windows, texts.begin(), &WordWindow::text);
        return encoder_.statesAfter(texts, frozen_, progress);
    }

    /// A row for each word of the batch's windows: the mean over its tokens. It has dropout when given randomness.
    Tensor wordLogits(std::span<const WordWindow> windows, std::span<const Tensor> states,
                      std::span<const std::size_t> batch, Randomness* randomness) const {
        Packed packed = packBatch(states, batch, encoder_.device());
        for (const Layer& layer : top_)
            packed.tokens = layer(packed);
        const Tensor logits = head_(randomness ? randomness->dropout(packed.tokens, 0.1) : packed.tokens);

        std::vector<std::int64_t> begins;
        std::vector<std::int64_t> ends;
        std::int64_t first = 0;
        for (const std::size_t i : batch) {
            const std::int64_t length = states[i].size(0); // A single word may still be too long for the encoder.
            for (std::size_t word = 0; word < windows[i].begins.size(); ++word) {
                begins.push_back(first + std::min(windows[i].begins[word], length - 1));
                ends.push_back(first + std::min(windows[i].ends[word], length));
            }
            first += length;
        }
        const Tensor from = toTensor(begins).to(encoder_.device());
        const Tensor to = toTensor(ends).to(encoder_.device());
        const Tensor sums = at::cat({logits.new_zeros({1, logits.size(1)}), logits.cumsum(0)});
        return sums.index_select(0, to)
            .sub(sums.index_select(0, from))
            .div(to.sub(from).unsqueeze(1))
            .add(priorLogOdds);
    }

    /// Fills in the rows of the windows' words.
    void predict(const TextWindows& read, std::span<Matrix> found) const {
        const std::vector<Tensor> states = statesOf(read.windows, unwatched);
        Positions order = firstPositions(states.size());
        std::ranges::stable_sort(order, {}, [&](std::size_t i) { return states[i].size(0); });
        constexpr std::size_t batchSize = 16;
        for (std::size_t first = 0; first < order.size(); first += batchSize) {
            const auto batch = std::span(order).subspan(first, std::min(batchSize, order.size() - first));
            const Matrix rows = toMatrix(wordLogits(read.windows, states, batch, nullptr).sigmoid());
            std::size_t row = 0;
            for (const std::size_t i : batch)
                for (std::size_t word = 0; word < read.windows[i].begins.size(); ++word)
                    found[read.textOf[i]].set(read.windows[i].firstWord + word, rows[row++]);
        }
    }

    GanBertOptions options_;
    const TunableEncoder& encoder_;
    std::size_t outputs_;
    std::mt19937_64 random_;
    Randomness randomness_;
    DenseLayer head_;
    int frozen_ = 0;
    std::vector<Layer> top_;
    std::vector<Tensor> tuned_;
};

} // namespace

std::unique_ptr<TokenClassifier> makeTokenClassifier(const Setup& setup, int labels) {
    return std::make_unique<EncoderTokenClassifier>(setup, labels);
}

} // namespace crivo::ml
