#include "core/ml/filter/filter_trainer.h"

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <utility>

#include "core/base/parallel.h"
#include "core/ml/filter/filter_model.h"
#include "core/ml/filter/training_set.h"

namespace crivo::ml {
namespace {

constexpr std::size_t poolSample = 2000;

void check(const Corpus& corpus, const Dataset& dataset) {
    const auto require = [&](const Choice& choice, bool hasPost) {
        const bool ascending = std::ranges::adjacent_find(choice, std::greater_equal()) == choice.end();
        const bool inRange = choice.empty() || (choice.front() >= 0 && choice.back() < dataset.labels);
        if (!hasPost || !ascending || !inRange || (dataset.kind != Kind::Multi && choice.size() != 1))
            throw std::invalid_argument(
                "An example has no post in the corpus, or no answer among the dataset's labels.");
    };
    for (const Example& example : dataset.examples)
        require(example.choice, example.post < corpus.size());
    for (const AugmentedExample& added : dataset.augmented)
        require(added.choice,
                dataset.augmentedPosts && added.post < dataset.augmentedPosts->size() && added.weight > 0);
}

std::vector<int> countSupport(int labels, std::span<const Choice* const> choices) {
    std::vector<int> support(labels);
    for (const Choice* choice : choices)
        for (const int label : *choice)
            ++support[label];
    return support;
}

/// The `i`th of `count` posts, one from each equal stretch of the pool. Even strides could fall in step with a file
/// whose sources take turns.
std::size_t spreadPost(std::size_t i, std::size_t count, std::size_t posts) {
    const std::size_t begin = i * posts / count;
    const std::size_t end = (i + 1) * posts / count;
    return begin + slotOf(extendHash(extendHash(1, static_cast<std::uint32_t>(i)), 0)) % (end - begin);
}

} // namespace

struct FilterTrainer::Fit {
    FilterModel model;
    std::vector<std::vector<Margins>> heldOut; ///< By output and example.
    std::vector<OnlineSvm> online;             ///< By output.

    /// The labels' probabilities for a random sample of the pool. A model is too sure of the posts that it trained on,
    /// so those go by their held-out margins.
    std::vector<float> samplePool(const Corpus& corpus, const SideInputs& inputs,
                                  const std::unordered_map<std::size_t, std::size_t>& exampleOfPost) const {
        const std::size_t count = std::min(poolSample, corpus.size());
        const std::size_t labels = model.coding.labels();
        std::vector<std::size_t> posts(count);
        for (std::size_t i = 0; i < count; ++i)
            posts[i] = spreadPost(i, count, corpus.size());
        std::vector<std::vector<float>> words;
        words.reserve(model.outputs.size());
        for (const FilterModel::Output& output : model.outputs)
            words.push_back(output.weights.margins(corpus, posts));
        std::vector<float> sample(count * labels);
        inParallel(count, poolSample / 4, [&](std::size_t begin, std::size_t end) {
            std::vector<float> scratch;
            for (std::size_t i = begin; i < end; ++i) {
                const std::size_t post = posts[i];
                const auto example = exampleOfPost.find(post);
                const auto marginOf = [&](std::size_t output) {
                    return example != exampleOfPost.end() ? heldOut[output][example->second]
                                                          : model.margins(output, words[output][i], inputs, post);
                };
                model.estimate(marginOf, std::span(sample).subspan(i * labels, labels), scratch);
            }
        });
        return sample;
    }
};

std::optional<Filter> FilterTrainer::fit(const Corpus& corpus, const Dataset& dataset, const SideInputs& inputs) {
    std::optional<Fit> fitted = learn(corpus, dataset, dataset.examples.size(), inputs);
    fitted_ = fitted ? std::make_shared<const FilterModel>(std::move(fitted->model)) : nullptr;
    if (!fitted)
        return std::nullopt;
    online_ = std::move(fitted->online);
    return Filter(fitted_);
}

std::optional<Filter> FilterTrainer::extend(const Corpus& corpus, std::span<const Example> added) {
    const auto isNew = [&](const Example& example) {
        return !std::ranges::includes(fitted_->coding.seen(), example.choice);
    };
    if (!fitted_ || std::ranges::any_of(added, isNew))
        return std::nullopt;
    std::vector<SvmExample> examples;
    examples.reserve(added.size());
    for (const Example& example : added)
        examples.push_back({rows_.add(corpus, example.post)});

    const auto model = std::make_shared<FilterModel>(*fitted_);
    inParallel(online_.size(), [&](std::size_t output) {
        std::vector<SvmExample> ofOutput = examples;
        for (std::size_t i = 0; i < added.size(); ++i)
            ofOutput[i].positive = model->coding.isPositive(output, added[i].choice);
        OnlineSvm& svm = online_[output];
        svm.learn(rows_, ofOutput);
        model->outputs[output].weights = WordWeights::quantize(rows_, svm.weights(), svm.bias());
    });
    return Filter(model);
}

std::optional<Predictions> FilterTrainer::crossValidate(const Corpus& corpus, const Dataset& dataset, std::size_t known,
                                                        const SideInputs& inputs) {
    const std::optional<Fit> fitted = learn(corpus, dataset, std::min(known, dataset.examples.size()), inputs);
    if (!fitted)
        return std::nullopt;
    const FilterModel& model = fitted->model;
    Predictions predictions = Predictions::blank(dataset.size(), dataset.labels);
    std::vector<float> scratch;
    for (std::size_t i = 0; i < predictions.size(); ++i) {
        const std::span probabilities = predictions.probabilities[i];
        model.estimate([&](std::size_t output) { return fitted->heldOut[output][i]; }, probabilities, scratch);
        predictions.choices[i] = model.decision.choose(model.coding, probabilities);
    }
    return predictions;
}

std::optional<FilterTrainer::Fit> FilterTrainer::learn(const Corpus& corpus, const Dataset& dataset, std::size_t known,
                                                       const SideInputs& inputs) {
    check(corpus, dataset);
    const TrainingSet set = assemble(corpus, dataset, known, inputs.embeddings);
    const auto trained = std::span(set.choices).first(set.trained);
    if (!differ(trained))
        return std::nullopt;

    const std::size_t size = set.examples.size();
    Fit fitted{{OutputCoding(dataset.kind, countSupport(dataset.labels, trained))}};
    FilterModel& model = fitted.model;
    std::vector<WarmStart> warmStarts(model.coding.outputs(),
                                      {std::vector<Duals>(size), std::vector<Duals>(inputs.embeddings ? size : 0)});
    for (std::size_t i = 0; i < size; ++i) {
        const auto last = lastPlaces_.find(set.identities[i]);
        for (std::size_t output = 0;
             last != lastPlaces_.end() && output < std::min(warmStarts.size(), warmStarts_.size()); ++output) {
            warmStarts[output].words[i] = warmStarts_[output].words[last->second];
            if (inputs.embeddings && !warmStarts_[output].embedding.empty())
                warmStarts[output].embedding[i] = warmStarts_[output].embedding[last->second];
        }
    }

    model.outputs.resize(warmStarts.size());
    fitted.heldOut.resize(warmStarts.size());
    fitted.online.resize(warmStarts.size());
    inParallel(warmStarts.size(), [&](std::size_t output) {
        FilterModel::Output& learned = model.outputs[output];
        const std::vector<SvmExample> withFolds = set.ofOutput(model.coding, output);
        std::vector<Margins> heldOut(size);
        OnlineSvm& words = fitted.online[output];
        const auto marked =
            static_cast<MarkedClass>(dataset.target.empty() ? 0 : model.coding.direction(output, dataset.target));
        inParallel(inputs.embeddings ? 2 : 1, [&](std::size_t part) {
            if (part == 0)
                words = set.learnWords(rows_, marked, withFolds, warmStarts[output].words, heldOut);
            else
                learned.embedding =
                    set.learnEmbeddings(*inputs.embeddings, marked, withFolds, warmStarts[output].embedding, heldOut);
        });
        learned.weights = WordWeights::quantize(rows_, words.weights(), words.bias());
        for (std::size_t i = set.augmented; i < size; ++i) {
            const std::size_t post = dataset.examples[i - set.augmented].post;
            heldOut[i].words = model.marginOf(inputs.replacement, output, post).value_or(heldOut[i].words);
            heldOut[i].auxiliary = model.marginOf(inputs.auxiliary, output, post);
        }
        learned.blend = set.blend(dataset, withFolds, heldOut);
        fitted.heldOut[output].assign(heldOut.begin() + std::ptrdiff_t(set.augmented), heldOut.end());
    });
    model.decision = decideForMacroF1(model.coding, fitted.samplePool(corpus, inputs, set.exampleOfPost));

    warmStarts_ = std::move(warmStarts);
    lastPlaces_.clear();
    for (std::size_t i = 0; i < set.identities.size(); ++i)
        lastPlaces_[set.identities[i]] = i;
    return fitted;
}

} // namespace crivo::ml
