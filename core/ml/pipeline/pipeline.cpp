#include "core/ml/pipeline/pipeline.h"

#include <algorithm>
#include <deque>

#include "core/base/parallel.h"
#include "core/ml/data/folds.h"
#include "core/ml/evaluation/metrics.h"
#include "core/ml/evaluation/post_processing.h"
#include "core/ml/features/bag_of_words.h"
#include "core/ml/pipeline/one_vs_rest.h"

namespace crivo::ml {
namespace {

/// A pipeline's steps and model on one training set. Fitting again with other hyperparameters repeats only the steps
/// that depend on them.
class FittedSteps {
public:
    /// For a pipeline that is about to be restored.
    FittedSteps(const PipelineSpec& spec, const Setup& setup)
        : spec_(spec), setup_(setup), model_(spec.model.make(setup)) {}

    FittedSteps(const PipelineSpec& spec, const Setup& setup, const Dataset& dataset)
        : spec_(spec), setup_(setup), dataset_(dataset) {
        for (const PipelineStep& step : spec.steps) {
            for (auto& [source, text] : step.write ? step.write(dataset, setup) : std::vector<GeneratedText>()) {
                const Example& example = dataset.examples[source];
                const Text& original = *dataset.posts.texts[example.post];
                generated_.emplace_back(std::move(text), original.parent).tags = original.tags;
                dataset_.add(&generated_.back(), example.choice, example.groupId());
            }
        }
        for (const PipelineStep& step : spec.steps)
            if (step.pick && !spec.readsBags())
                dataset_ = dataset_.select(step.pick(dataset_.classes(), setup));
    }

    void fit(const Hyperparameters& parameters) {
        setup_.poll();
        Hyperparameters shape = parameters;
        std::erase_if(shape, [](const auto& parameter) { return !shapesBags(parameter.first); });
        if (!spec_.readsBags() || shape_ != shape)
            model_ = spec_.model.make(setup_);
        if (spec_.readsBags() && std::exchange(shape_, shape) != shape)
            makeBags(parameters);
        model_->fit(spec_.readsBags() ? bagged_ : dataset_, parameters);
    }

    Predictions predict(const Posts& posts) const {
        if (posts.texts.empty())
            return Predictions::blank(0, setup_.labels);
        return spec_.readsBags() ? model_->predict({.bags = bagOfWords_.transform(posts.texts)})
                                 : model_->predict(posts);
    }

    /// Frees all that only fitting needs.
    void finish() {
        dataset_ = bagged_ = {};
        generated_ = {};
    }

    void transfer(Archive& archive) { archive(bagOfWords_, *model_); }

private:
    // Resampling comes after the bags are made, so that copies count towards no word's rarity or pair's support.
    void makeBags(const Hyperparameters& parameters) {
        std::vector<int> labels = dataset_.classes();
        SparseMatrix bags = bagOfWords_.fit(dataset_.texts(), labels, setup_.labels, parameters);
        Positions sources = firstPositions(labels.size());
        for (const PipelineStep& step : spec_.steps) {
            if (step.pick) {
                sources = step.pick(labels, setup_);
                bags = bags.select(sources);
                labels = select(labels, sources);
            }
            if (step.synthesize)
                step.synthesize(bags, labels, setup_);
        }
        bagged_ = {dataset_.kind, dataset_.labels, {}, dataset_.target, {.bags = std::move(bags)}};
        for (std::size_t row = 0; row < labels.size(); ++row)
            bagged_.examples.push_back({row, {labels[row]}, false, std::nullopt});
        for (std::size_t row = 0; row < sources.size(); ++row)
            bagged_.examples[row].group = dataset_.examples[sources[row]].groupId();
    }

    const PipelineSpec& spec_;
    const Setup& setup_;
    Dataset dataset_;
    std::deque<Text> generated_;
    std::optional<Hyperparameters> shape_; ///< Those that `bagged_` was made with.
    BagOfWords bagOfWords_;
    Dataset bagged_;
    std::unique_ptr<Classifier> model_;
};

class Pipeline final : public Classifier {
public:
    Pipeline(PipelineSpec spec, const Setup& setup, const SearchOptions& search)
        : Classifier(setup), spec_(std::move(spec)), search_(search) {
        // A regression treats any labels as a scale.
        if (spec_.model.needsScale && setup.values.empty())
            setup_ = setup.fittedTo({Kind::Ordinal, setup.labels});
    }

    void fit(const Dataset& dataset, const Hyperparameters& parameters) override {
        tune(dataset, parameters);
        steps_.emplace(spec_, setup_, dataset);
        steps_->fit(parameters_);
        steps_->finish();
    }

    Predictions predict(const Posts& posts) const override { return postProcessing_(steps_->predict(posts)); }

    void transfer(Archive& archive) override {
        if (archive.reading())
            steps_.emplace(spec_, setup_);
        archive(*steps_, postProcessing_);
    }

    Hyperparameters tuned() const override { return parameters_; }

private:
    using InnerSteps = std::array<std::optional<FittedSteps>, innerFolds>;

    /// The held-out predictions with each of the `candidates`.
    std::vector<Predictions> crossValidate(const Dataset& dataset, std::span<const int> folds, InnerSteps& steps,
                                           std::span<const Hyperparameters> candidates) const {
        std::vector heldOut(candidates.size(), Predictions::blank(dataset.size(), setup_.labels));
        const auto runFold = [&](std::size_t fold) {
            const auto [training, test] = splitAt(folds, static_cast<int>(fold));
            if (!steps[fold])
                steps[fold].emplace(spec_, setup_, dataset.select(training));
            const Posts posts{select(dataset.texts(), test)};
            for (std::size_t i = 0; i < candidates.size(); ++i) {
                steps[fold]->fit(candidates[i]);
                heldOut[i].set(test, steps[fold]->predict(posts));
            }
        };
        if (spec_.model.inTrainer)
            std::ranges::for_each(firstPositions(innerFolds), runFold);
        else
            inParallel(innerFolds, runFold);
        return heldOut;
    }

    void tune(const Dataset& dataset, const Hyperparameters& given) {
        const std::vector<ParameterRange> ranges = spec_.parameters();
        const std::vector<Hyperparameters> grid = given.empty() ? gridOf(ranges) : std::vector{given};
        parameters_ = grid[(grid.size() - 1) / 2];
        postProcessing_ = {};
        const bool bayesian = given.empty() && search_.kind == SearchOptions::Kind::Bayes &&
                              std::ranges::any_of(ranges, &ParameterRange::high);
        const std::vector<int> folds = assignFolds(dataset, innerFolds, setup_.seed);
        const bool needed =
            grid.size() > 1 || bayesian || isOn(parameters_, "threshold") || isOn(parameters_, "calibrate");
        if (!needed || std::ranges::count(countLabels(folds, innerFolds), 0) > 0)
            return;

        const double start = processorSeconds();
        InnerSteps steps;
        double highest = -1;
        // Keeps the best so far, and returns the score of the last candidate.
        const auto attempt = [&](std::span<const Hyperparameters> candidates) {
            double score = 0;
            for (std::size_t i = 0; Predictions& heldOut : crossValidate(dataset, folds, steps, candidates)) {
                const Hyperparameters& candidate = candidates[i++];
                const PostProcessing post(dataset, heldOut.probabilities, candidate);
                score = evaluate(dataset, post(std::move(heldOut))).macroF1;
                if (score > highest)
                    std::tie(highest, parameters_, postProcessing_) = std::tuple(score, candidate, post);
            }
            return score;
        };

        if (!bayesian) {
            attempt(grid);
            return;
        }
        BayesianSearch bayes(ranges, setup_.seed);
        while (const std::optional<Hyperparameters> candidate = bayes.propose()) {
            bayes.observe(attempt(std::array{*candidate}));
            if (processorSeconds() - start >= search_.seconds)
                break;
        }
    }

    PipelineSpec spec_;
    SearchOptions search_;
    Hyperparameters parameters_;
    std::optional<FittedSteps> steps_;
    PostProcessing postProcessing_;
};

} // namespace

std::unique_ptr<Classifier> makeClassifier(const PipelineSpec& spec, const Setup& setup, const SearchOptions& search) {
    const ModelType& model = spec.model;
    if (!model.make)
        throw Error(Message::tr("%1 runs only in crivo-trainer. Choose a classic method here.").arg(model.name));
    if (model.encoder >= ModelType::EncoderUse::Required && !setup.encoder)
        throw Error(Message::tr("“%1” needs an encoder, and the project has none. Choose one first.").arg(model.name));

    const bool bare = !spec.readsBags() && spec.steps.empty() && model.parameters.empty();
    if (setup.kind == Kind::Multi && !(bare && model.multiLabel))
        return std::make_unique<OneVsRest>(setup, [&](const Setup& one) { return makeClassifier(spec, one, search); });
    return bare ? model.make(setup) : std::make_unique<Pipeline>(spec, setup, search);
}

} // namespace crivo::ml
