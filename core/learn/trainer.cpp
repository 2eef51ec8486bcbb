#include "core/learn/trainer.h"

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <utility>

#include "core/learn/model.h"

namespace crivo::learn {
namespace {

constexpr std::size_t poolSample = 2000;

void check(const Corpus& corpus, const Task& task) {
    for (const auto& [post, choice, picked] : task.examples) {
        const bool ascending = std::ranges::adjacent_find(choice, std::greater_equal()) == choice.end();
        const bool inRange = choice.empty() || (choice.front() >= 0 && choice.back() < task.labels);
        if (post >= corpus.size() || !ascending || !inRange || (task.kind != Kind::Multi && choice.size() != 1))
            throw std::invalid_argument("An example has no post in the corpus, or no answer among the task's labels.");
    }
}

std::vector<int> countSupport(int labels, std::span<const Example> examples) {
    std::vector<int> support(labels);
    for (const Example& example : examples)
        for (const int label : example.choice)
            ++support[label];
    return support;
}

Calibration calibrateOutput(std::span<const Example> known, std::span<const SvmExample> examples, const SvmFit& fit) {
    std::vector<HeldOutMargin> margins(known.size());
    for (std::size_t i = 0; i < known.size(); ++i)
        margins[i] = {fit.heldOut[i], examples[i].positive, known[i].picked};
    return calibrate(margins);
}

/// The `i`th of `count` posts, one from each equal stretch of the pool. Even strides could fall in step with a file
/// whose sources take turns.
std::size_t spreadPost(std::size_t i, std::size_t count, std::size_t posts) {
    const std::size_t begin = i * posts / count;
    const std::size_t end = (i + 1) * posts / count;
    return begin + slotOf(extendHash(extendHash(1, static_cast<std::uint32_t>(i)), 0)) % (end - begin);
}

} // namespace

struct Trainer::Fit {
    Model model;
    std::vector<std::vector<float>> heldOut; ///< The margins, by output and example.

    /// The labels' probabilities for a fair sample of the pool. A model is too sure of the posts that it trained on, so
    /// those go by their held-out margins.
    std::vector<float> samplePool(const Corpus& corpus,
                                  const std::unordered_map<std::size_t, std::size_t>& exampleOfPost) const {
        const std::size_t count = std::min(poolSample, corpus.size());
        const std::size_t labels = model.coding.labels();
        std::vector<float> sample(count * labels);
        std::vector<float> scratch;
        for (std::size_t i = 0; i < count; ++i) {
            const std::size_t post = spreadPost(i, count, corpus.size());
            const auto example = exampleOfPost.find(post);
            const auto marginOf = [&](std::size_t output) {
                return example != exampleOfPost.end() ? heldOut[output][example->second]
                                                      : model.outputs[output].weights.margin(corpus, post);
            };
            model.estimate(marginOf, std::span(sample).subspan(i * labels, labels), scratch);
        }
        return sample;
    }
};

std::optional<Filter> Trainer::fit(const Corpus& corpus, const Task& task) {
    std::optional<Fit> fitted = learn(corpus, task, task.examples.size());
    if (!fitted)
        return std::nullopt;
    return Filter(std::make_shared<const Model>(std::move(fitted->model)));
}

std::optional<std::vector<Prediction>> Trainer::crossValidate(const Corpus& corpus, const Task& task,
                                                              std::size_t known) {
    const std::optional<Fit> fitted = learn(corpus, task, std::min(known, task.examples.size()));
    if (!fitted)
        return std::nullopt;
    const Model& model = fitted->model;
    std::vector<Prediction> predictions(task.examples.size());
    std::vector<float> scratch;
    for (std::size_t i = 0; i < predictions.size(); ++i) {
        auto& [choice, probabilities] = predictions[i];
        probabilities.resize(task.labels);
        model.estimate([&](std::size_t output) { return fitted->heldOut[output][i]; }, probabilities, scratch);
        choice = model.decision.choose(model.coding, probabilities);
    }
    return predictions;
}

std::optional<Trainer::Fit> Trainer::learn(const Corpus& corpus, const Task& task, std::size_t known) {
    check(corpus, task);
    const std::span<const Example> taught = std::span(task.examples).first(known);
    if (std::ranges::adjacent_find(taught, std::not_equal_to(), &Example::choice) == taught.end())
        return std::nullopt;

    Fit fitted{{Coding(task.kind, countSupport(task.labels, taught))}};
    Model& model = fitted.model;

    std::vector<std::vector<SvmExample>> examples(model.coding.outputs());
    std::unordered_map<std::size_t, std::size_t> exampleOfPost(task.examples.size());
    for (const Example& example : task.examples) {
        const std::size_t row = rows_.add(corpus, example.post);
        const auto last = exampleOfPost_.find(example.post);
        exampleOfPost[example.post] = examples.front().size();
        for (std::size_t output = 0; output < examples.size(); ++output) {
            examples[output].push_back({row, model.coding.isPositive(output, example.choice)});
            if (last != exampleOfPost_.end() && output < examples_.size())
                examples[output].back().duals = examples_[output][last->second].duals;
        }
    }

    for (std::size_t output = 0; output < examples.size(); ++output) {
        std::vector<SvmExample>& ofOutput = examples[output];
        const int telling = task.sought.empty() ? 0 : model.coding.direction(output, task.sought);
        dealFolds(ofOutput);
        SvmFit svm = fitSvm(rows_, ofOutput, known, static_cast<Telling>(telling));
        model.outputs.push_back(
            {Weights::quantize(rows_, svm.weights, svm.bias), calibrateOutput(taught, ofOutput, svm)});
        fitted.heldOut.push_back(std::move(svm.heldOut));
    }
    model.decision = decideForMacroF1(model.coding, fitted.samplePool(corpus, exampleOfPost));

    examples_ = std::move(examples);
    exampleOfPost_ = std::move(exampleOfPost);
    return fitted;
}

} // namespace crivo::learn
