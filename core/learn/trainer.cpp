#include "core/learn/trainer.h"

#include <algorithm>
#include <functional>
#include <stdexcept>
#include <utility>

#include "core/base/parallel.h"
#include "core/learn/model.h"

namespace crivo::learn {
namespace {

constexpr std::size_t poolSample = 2000;
constexpr std::size_t fewestEmbedded = 4;

void check(const Corpus& corpus, const Task& task) {
    const auto require = [&](const Choice& choice, bool hasPost) {
        const bool ascending = std::ranges::adjacent_find(choice, std::greater_equal()) == choice.end();
        const bool inRange = choice.empty() || (choice.front() >= 0 && choice.back() < task.labels);
        if (!hasPost || !ascending || !inRange || (task.kind != Kind::Multi && choice.size() != 1))
            throw std::invalid_argument("An example has no post in the corpus, or no answer among the task's labels.");
    };
    for (const Example& example : task.examples)
        require(example.choice, example.post < corpus.size());
    for (const Extra& extra : task.extras)
        require(extra.choice, task.extraPosts && extra.post < task.extraPosts->size() && extra.weight > 0);
}

bool differ(std::span<const Choice* const> choices) {
    return std::ranges::any_of(choices, [&](const Choice* choice) { return *choice != *choices.front(); });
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

/// What one fit goes through: the extras that it may learn from, and then all the task's examples.
struct Trainer::Course {
    std::size_t extras = 0;
    std::size_t taught = 0; ///< The extras and the known examples.
    /// Whether the known examples are too alike to calibrate on, so that the extras have to stand in.
    bool borrowed = false;
    std::vector<SvmExample> examples;
    std::vector<const Choice*> choices;
    std::vector<std::uint64_t> identities;           ///< The same from one fit to the next.
    std::vector<std::optional<std::size_t>> origins; ///< For each extra, the task's example that it is held out with.
    std::unordered_map<std::size_t, std::size_t> exampleOfPost;
    std::vector<Embeddings::Row> embeddings; ///< By place, and without numbers where there is none.

    std::vector<SvmExample> ofOutput(const Coding& coding, std::size_t output) const {
        std::vector<SvmExample> dealt = examples;
        for (std::size_t i = 0; i < dealt.size(); ++i)
            dealt[i].positive = coding.isPositive(output, *choices[i]);
        dealFolds(std::span(dealt).subspan(borrowed ? 0 : extras));
        for (std::size_t i = 0; i < extras; ++i)
            if (origins[i])
                dealt[i].fold = dealt[extras + *origins[i]].fold;
        return dealt;
    }

    /// Trains in the folds of `dealt`. Updates the duals, and adds to the margins.
    Weights learnWords(const FeatureRows& rows, Telling telling, std::vector<SvmExample> dealt, std::span<Duals> duals,
                       std::span<Margins> heldOut) const {
        for (std::size_t i = 0; i < dealt.size(); ++i)
            dealt[i].duals = duals[i];
        const SvmFit svm = fitSvm(rows, dealt, taught, telling);
        for (std::size_t i = 0; i < dealt.size(); ++i) {
            duals[i] = dealt[i].duals;
            heldOut[i].words = svm.heldOut[i];
        }
        return Weights::quantize(rows, svm.weights, svm.bias);
    }

    /// The same on those that have an embedding.
    Direction learnMeaning(std::size_t width, std::span<const SvmExample> dealt, std::span<Duals> duals,
                           std::span<Margins> heldOut) const {
        std::vector<SvmExample> embedded;
        std::size_t known = 0;
        for (std::size_t i = 0; i < dealt.size(); ++i) {
            if (embeddings[i].numbers) {
                embedded.push_back({i, dealt[i].positive, dealt[i].fold, duals[i], dealt[i].weight});
                known += i < taught;
            }
        }
        if (known < fewestEmbedded)
            return {};
        const SvmFit svm = fitSvm(embeddings, width, embedded, known);
        for (std::size_t i = 0; i < embedded.size(); ++i) {
            duals[embedded[i].row] = embedded[i].duals;
            heldOut[embedded[i].row].meaning = svm.heldOut[i];
        }
        return Direction::quantize(svm.weights, svm.bias);
    }

    Blend blend(const Task& task, std::span<const SvmExample> dealt, std::span<const Margins> heldOut) const {
        std::vector<HeldOutMargins> margins;
        margins.reserve(taught);
        for (std::size_t i = borrowed ? 0 : extras; i < taught; ++i)
            margins.push_back({heldOut[i], dealt[i].positive, i < extras || task.examples[i - extras].picked});
        return fitBlend(margins);
    }
};

struct Trainer::Fit {
    Model model;
    std::vector<std::vector<Margins>> heldOut; ///< By output and example.

    /// The labels' probabilities for a fair sample of the pool. A model is too sure of the posts that it trained on, so
    /// those go by their held-out margins.
    std::vector<float> samplePool(const Corpus& corpus, const Clues& clues,
                                  const std::unordered_map<std::size_t, std::size_t>& exampleOfPost) const {
        const std::size_t count = std::min(poolSample, corpus.size());
        const std::size_t labels = model.coding.labels();
        std::vector<std::size_t> posts(count);
        for (std::size_t i = 0; i < count; ++i)
            posts[i] = spreadPost(i, count, corpus.size());
        std::vector<std::vector<float>> words;
        for (const Model::Output& output : model.outputs)
            words.push_back(output.weights.margins(corpus, posts));
        std::vector<float> sample(count * labels);
        inParallel(count, poolSample / 4, [&](std::size_t begin, std::size_t end) {
            std::vector<float> scratch;
            for (std::size_t i = begin; i < end; ++i) {
                const std::size_t post = posts[i];
                const auto example = exampleOfPost.find(post);
                const auto marginOf = [&](std::size_t output) {
                    return example != exampleOfPost.end() ? heldOut[output][example->second]
                                                          : model.margins(output, words[output][i], clues, post);
                };
                model.estimate(marginOf, std::span(sample).subspan(i * labels, labels), scratch);
            }
        });
        return sample;
    }
};

std::optional<Filter> Trainer::fit(const Corpus& corpus, const Task& task, const Clues& clues) {
    std::optional<Fit> fitted = learn(corpus, task, task.examples.size(), clues);
    if (!fitted)
        return std::nullopt;
    return Filter(std::make_shared<const Model>(std::move(fitted->model)));
}

std::optional<std::vector<Prediction>> Trainer::crossValidate(const Corpus& corpus, const Task& task, std::size_t known,
                                                              const Clues& clues) {
    const std::optional<Fit> fitted = learn(corpus, task, std::min(known, task.examples.size()), clues);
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

Trainer::Course Trainer::arrange(const Corpus& corpus, const Task& task, std::size_t known,
                                 const Embeddings* embeddings) {
    Course course;
    const auto embed = [&](const Embeddings* from, std::size_t post) {
        const bool has = embeddings && from && from->width() == embeddings->width() && from->has(post);
        course.embeddings.push_back(has ? (*from)[post] : Embeddings::Row());
    };
    std::vector<SvmExample> own;
    std::unordered_map<std::size_t, std::size_t> exampleOfRow;
    course.exampleOfPost.reserve(task.examples.size());
    for (const Example& example : task.examples) {
        course.exampleOfPost[example.post] = own.size();
        own.push_back({rows_.add(corpus, example.post)});
        if (!task.extras.empty())
            exampleOfRow.emplace(own.back().row, own.size() - 1);
    }

    for (const Extra& extra : task.extras) {
        const std::size_t row = rows_.add(*task.extraPosts, extra.post);
        std::optional<std::size_t> origin;
        if (extra.origin && course.exampleOfPost.contains(*extra.origin))
            origin = course.exampleOfPost[*extra.origin];
        else if (exampleOfRow.contains(row))
            origin = exampleOfRow[row];
        if (origin && *origin >= known)
            continue;
        course.examples.push_back({.row = row, .fold = noFold, .weight = extra.weight});
        course.choices.push_back(&extra.choice);
        course.identities.push_back(~std::uint64_t{extra.post});
        course.origins.push_back(origin);
        embed(task.extraEmbeddings.get(), extra.post);
    }

    course.extras = course.examples.size();
    course.taught = course.extras + known;
    course.examples.insert(course.examples.end(), own.begin(), own.end());
    for (const Example& example : task.examples) {
        course.choices.push_back(&example.choice);
        course.identities.push_back(example.post);
        embed(embeddings, example.post);
    }
    course.borrowed = !differ(std::span(course.choices).subspan(course.extras, known));
    return course;
}

std::optional<Trainer::Fit> Trainer::learn(const Corpus& corpus, const Task& task, std::size_t known,
                                           const Clues& clues) {
    check(corpus, task);
    const Course course = arrange(corpus, task, known, clues.embeddings);
    const auto taught = std::span(course.choices).first(course.taught);
    if (!differ(taught))
        return std::nullopt;

    const std::size_t size = course.examples.size();
    Fit fitted{{Coding(task.kind, countSupport(task.labels, taught))}};
    Model& model = fitted.model;
    std::vector<Start> starts(model.coding.outputs(),
                              {std::vector<Duals>(size), std::vector<Duals>(clues.embeddings ? size : 0)});
    for (std::size_t i = 0; i < size; ++i) {
        const auto last = lastPlaces_.find(course.identities[i]);
        for (std::size_t output = 0; last != lastPlaces_.end() && output < std::min(starts.size(), starts_.size());
             ++output) {
            starts[output].words[i] = starts_[output].words[last->second];
            if (clues.embeddings && !starts_[output].meaning.empty())
                starts[output].meaning[i] = starts_[output].meaning[last->second];
        }
    }

    model.outputs.resize(starts.size());
    fitted.heldOut.resize(starts.size());
    inParallel(starts.size(), [&](std::size_t output) {
        Model::Output& learned = model.outputs[output];
        const std::vector<SvmExample> dealt = course.ofOutput(model.coding, output);
        std::vector<Margins> heldOut(size);
        const auto telling =
            static_cast<Telling>(task.sought.empty() ? 0 : model.coding.direction(output, task.sought));
        inParallel(clues.embeddings ? 2 : 1, [&](std::size_t part) {
            if (part == 0)
                learned.weights = course.learnWords(rows_, telling, dealt, starts[output].words, heldOut);
            else
                learned.meaning =
                    course.learnMeaning(clues.embeddings->width(), dealt, starts[output].meaning, heldOut);
        });
        for (std::size_t i = course.extras; i < size; ++i)
            heldOut[i].advice = model.advised(output, clues, task.examples[i - course.extras].post);
        learned.blend = course.blend(task, dealt, heldOut);
        fitted.heldOut[output].assign(heldOut.begin() + std::ptrdiff_t(course.extras), heldOut.end());
    });
    model.decision = decideForMacroF1(model.coding, fitted.samplePool(corpus, clues, course.exampleOfPost));

    starts_ = std::move(starts);
    lastPlaces_.clear();
    for (std::size_t i = 0; i < course.identities.size(); ++i)
        lastPlaces_[course.identities[i]] = i;
    return fitted;
}

} // namespace crivo::learn
