#include "core/ml/pipeline/pipeline.h"

#include <algorithm>
#include <deque>

#include "core/base/parallel.h"
#include "core/ml/evaluation/comparison_metrics.h"
#include "core/ml/features/bag_of_words.h"

namespace crivo::ml {

/// A recipe's steps on one dataset. Fitting again with other settings repeats only the steps that those change.
class Pipeline::FittedSteps {
public:
    /// For a model that is about to be restored.
    FittedSteps(const PipelineSpec& spec, const Setup& setup) : spec_(spec), setup_(setup) { makeModel(); }

    FittedSteps(const PipelineSpec& spec, const Setup& setup, const Lesson& dataset)
        : spec_(spec), setup_(setup), dataset_(dataset) {
        for (const PipelineStep& addition : spec.additions) {
            for (auto& [source, text] :
                 addition.write ? addition.write(dataset, setup) : std::vector<GeneratedText>()) {
                const Text& written = written_.emplace_back(std::move(text), dataset.texts[source]->tags);
                dataset_.add(&written, dataset.labels[source], dataset.groups[source]);
            }
        }
        for (const PipelineStep& addition : spec.additions)
            if (addition.pick && spec.method.onTexts)
                dataset_ = dataset_.select(addition.pick(dataset_.labels, setup));
    }

    void fit(const Hyperparameters& settings) {
        setup_.poll();
        if (spec_.method.onTexts) {
            makeModel();
            onTexts_->fit(dataset_, settings);
            return;
        }
        Hyperparameters shape = settings;
        std::erase_if(shape, [](const auto& setting) { return !shapesVectors(setting.first); });
        if (shape_ != shape) {
            shape_ = shape;
            makeVectors(settings);
            makeModel();
        }
        onVectors_->fit(examples_, settings);
    }

    Predictions predict(const Texts& texts) const {
        if (texts.empty())
            return {Matrix(0, setup_.labels)};
        return onTexts_ ? onTexts_->predict(texts) : onVectors_->predict(bag_.transform(texts));
    }

    /// Lets go of all that only fitting needs.
    void finish() {
        dataset_ = {};
        written_ = {};
        examples_ = Examples();
    }

    void transfer(Archive& archive) { onTexts_ ? archive(*onTexts_) : archive(bag_, *onVectors_); }

private:
    void makeModel() {
        if (spec_.method.onTexts)
            onTexts_ = spec_.method.onTexts(setup_);
        else
            onVectors_ = spec_.method.onVectors(setup_);
    }

    // Resampling comes after the vectors are made, so that copies count towards no word's rarity or pair's support.
    void makeVectors(const Hyperparameters& settings) {
        examples_ = bag_.fit(dataset_, settings, setup_.labels);
        for (const PipelineStep& addition : spec_.additions) {
            if (addition.pick)
                examples_ = examples_.select(addition.pick(examples_.labels, setup_));
            if (addition.synthesize)
                addition.synthesize(examples_, setup_);
        }
    }

    const PipelineSpec& spec_;
    const Setup& setup_;
    Lesson dataset_;
    std::deque<Text> written_;
    std::optional<Hyperparameters> shape_;
    BagOfWords bag_;
    Examples examples_;
    std::unique_ptr<VectorModel> onVectors_;
    std::unique_ptr<TextModel> onTexts_;
};

Pipeline::Pipeline(PipelineSpec spec, Setup setup) : spec_(std::move(spec)), setup_(std::move(setup)) {}

Pipeline::~Pipeline() = default;

void Pipeline::tune(const Lesson& dataset, const SearchOptions& search) {
    const std::vector<ParameterRange> parameters = spec_.parameters();
    const std::vector<Hyperparameters> grid = gridOf(parameters);
    settings_ = grid[(grid.size() - 1) / 2];
    adjustment_ = {};
    const bool ranges =
        search.kind == SearchOptions::Kind::Bayes && std::ranges::any_of(parameters, &ParameterRange::high);
    const std::vector<int> folds = dealFolds(dataset, setup_.labels, innerFolds, setup_.seed);
    const bool needed = grid.size() > 1 || ranges || isOn(settings_, "threshold") || isOn(settings_, "calibrate");
    if (!needed || std::ranges::count(countLabels(folds, innerFolds), 0) > 0)
        return;

    const double start = processorSeconds();
    std::array<std::unique_ptr<FittedSteps>, innerFolds> pipelines;
    double highest = -1;
    const auto attempt = [&](std::span<const Hyperparameters> trials) {
        std::vector heldOut(trials.size(), Predictions{Matrix(dataset.size(), setup_.labels), dataset.labels});
        const auto tryOn = [&](std::size_t fold) {
            const auto [training, test] = splitAt(folds, static_cast<int>(fold));
            if (!pipelines[fold])
                pipelines[fold] = std::make_unique<FittedSteps>(spec_, setup_, dataset.select(training));
            for (std::size_t trial = 0; trial < trials.size(); ++trial) {
                pipelines[fold]->fit(trials[trial]);
                const Predictions said = pipelines[fold]->predict(select(dataset.texts, test));
                for (std::size_t i = 0; i < test.size(); ++i) {
                    heldOut[trial].probabilities.set(test[i], said.probabilities[i]);
                    heldOut[trial].choices[test[i]] = said.choices[i];
                }
            }
        };
        if (spec_.method.neural) // Networks share their lower layers, and use all the cores as it is.
            std::ranges::for_each(firstPositions(innerFolds), tryOn);
        else
            inParallel(innerFolds, tryOn);
        double score = 0;
        for (std::size_t trial = 0; trial < trials.size(); ++trial) {
            const PostProcessing adjustment(heldOut[trial].probabilities, dataset.labels, trials[trial]);
            score = qualityOf(setup_.labels, dataset.labels, adjustment(heldOut[trial]).choices).macroF1;
            if (score > highest)
                std::tie(highest, settings_, adjustment_) = std::tuple(score, trials[trial], adjustment);
        }
        return score;
    };

    if (!ranges) {
        attempt(grid);
        return;
    }
    BayesianSearch bayes(parameters, setup_.seed);
    while (const std::optional<Hyperparameters> trial = bayes.propose()) {
        bayes.observe(attempt(std::array{*trial}));
        if (processorSeconds() - start >= search.seconds)
            break;
    }
}

void Pipeline::fit(const Lesson& dataset, const SearchOptions& search) {
    tune(dataset, search);
    pipeline_ = std::make_unique<FittedSteps>(spec_, setup_, dataset);
    pipeline_->fit(settings_);
    pipeline_->finish();
}

Predictions Pipeline::predict(const Texts& texts) const {
    return adjustment_(pipeline_->predict(texts));
}

void Pipeline::transfer(Archive& archive) {
    if (archive.reading())
        pipeline_ = std::make_unique<FittedSteps>(spec_, setup_);
    archive(*pipeline_, adjustment_);
}

} // namespace crivo::ml
