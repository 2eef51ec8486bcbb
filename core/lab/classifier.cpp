#include "core/lab/classifier.h"

#include <algorithm>
#include <deque>

#include "core/base/parallel.h"
#include "core/lab/features.h"
#include "core/lab/metrics.h"

namespace crivo::lab {

/// A recipe's steps on one lesson. Fitting again with other settings repeats only the steps that those change.
class Classifier::Pipeline {
public:
    /// For a model that is about to be restored.
    Pipeline(const Recipe& recipe, const Setup& setup) : recipe_(recipe), setup_(setup) { makeModel(); }

    Pipeline(const Recipe& recipe, const Setup& setup, const Lesson& lesson)
        : recipe_(recipe), setup_(setup), lesson_(lesson) {
        for (const Addition& addition : recipe.additions) {
            for (auto& [source, text] : addition.write ? addition.write(lesson, setup) : std::vector<Variation>()) {
                const Text& written = written_.emplace_back(std::move(text), lesson.texts[source]->tags);
                lesson_.add(&written, lesson.labels[source], lesson.groups[source]);
            }
        }
        for (const Addition& addition : recipe.additions)
            if (addition.pick && recipe.method.onTexts)
                lesson_ = lesson_.select(addition.pick(lesson_.labels, setup));
    }

    void fit(const Settings& settings) {
        setup_.poll();
        if (recipe_.method.onTexts) {
            makeModel();
            onTexts_->fit(lesson_, settings);
            return;
        }
        Settings shape = settings;
        std::erase_if(shape, [](const auto& setting) { return !shapesVectors(setting.first); });
        if (shape_ != shape) {
            shape_ = shape;
            makeVectors(settings);
            makeModel();
        }
        onVectors_->fit(examples_, settings);
    }

    Verdicts predict(const Texts& texts) const {
        if (texts.empty())
            return {Matrix(0, setup_.labels)};
        return onTexts_ ? onTexts_->predict(texts) : onVectors_->predict(bag_.transform(texts));
    }

    /// Lets go of all that only fitting needs.
    void finish() {
        lesson_ = {};
        written_ = {};
        examples_ = Examples();
    }

    void transfer(Archive& archive) { onTexts_ ? archive(*onTexts_) : archive(bag_, *onVectors_); }

private:
    void makeModel() {
        if (recipe_.method.onTexts)
            onTexts_ = recipe_.method.onTexts(setup_);
        else
            onVectors_ = recipe_.method.onVectors(setup_);
    }

    // Resampling comes after the vectors are made, so that copies count towards no word's rarity or pair's support.
    void makeVectors(const Settings& settings) {
        examples_ = bag_.fit(lesson_, settings, setup_.labels);
        for (const Addition& addition : recipe_.additions) {
            if (addition.pick)
                examples_ = examples_.select(addition.pick(examples_.labels, setup_));
            if (addition.synthesize)
                addition.synthesize(examples_, setup_);
        }
    }

    const Recipe& recipe_;
    const Setup& setup_;
    Lesson lesson_;
    std::deque<Text> written_;
    std::optional<Settings> shape_;
    BagOfWords bag_;
    Examples examples_;
    std::unique_ptr<VectorModel> onVectors_;
    std::unique_ptr<TextModel> onTexts_;
};

Classifier::Classifier(Recipe recipe, Setup setup) : recipe_(std::move(recipe)), setup_(std::move(setup)) {}

Classifier::~Classifier() = default;

void Classifier::tune(const Lesson& lesson, const Search& search) {
    const std::vector<Parameter> parameters = recipe_.parameters();
    const std::vector<Settings> grid = gridOf(parameters);
    settings_ = grid[(grid.size() - 1) / 2];
    adjustment_ = {};
    const bool ranges = search.kind == Search::Kind::Bayes && std::ranges::any_of(parameters, &Parameter::high);
    const std::vector<int> folds = dealFolds(lesson, setup_.labels, innerFolds, setup_.seed);
    const bool needed = grid.size() > 1 || ranges || isOn(settings_, "threshold") || isOn(settings_, "calibrate");
    if (!needed || std::ranges::count(tally(folds, innerFolds), 0) > 0)
        return;

    const double start = processorSeconds();
    std::array<std::unique_ptr<Pipeline>, innerFolds> pipelines;
    double highest = -1;
    const auto attempt = [&](std::span<const Settings> trials) {
        std::vector heldOut(trials.size(), Verdicts{Matrix(lesson.size(), setup_.labels), lesson.labels});
        const auto tryOn = [&](std::size_t fold) {
            const auto [training, test] = splitAt(folds, static_cast<int>(fold));
            if (!pipelines[fold])
                pipelines[fold] = std::make_unique<Pipeline>(recipe_, setup_, lesson.select(training));
            for (std::size_t trial = 0; trial < trials.size(); ++trial) {
                pipelines[fold]->fit(trials[trial]);
                const Verdicts said = pipelines[fold]->predict(select(lesson.texts, test));
                for (std::size_t i = 0; i < test.size(); ++i) {
                    heldOut[trial].probabilities.set(test[i], said.probabilities[i]);
                    heldOut[trial].choices[test[i]] = said.choices[i];
                }
            }
        };
        if (recipe_.method.neural) // Networks share their lower layers, and use all the cores as it is.
            std::ranges::for_each(ensemble::firstPositions(innerFolds), tryOn);
        else
            inParallel(innerFolds, tryOn);
        double score = 0;
        for (std::size_t trial = 0; trial < trials.size(); ++trial) {
            const Adjustment adjustment(heldOut[trial].probabilities, lesson.labels, trials[trial]);
            score = qualityOf(setup_.labels, lesson.labels, adjustment(heldOut[trial]).choices).macroF1;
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
    while (const std::optional<Settings> trial = bayes.propose()) {
        bayes.observe(attempt(std::array{*trial}));
        if (processorSeconds() - start >= search.seconds)
            break;
    }
}

void Classifier::fit(const Lesson& lesson, const Search& search) {
    tune(lesson, search);
    pipeline_ = std::make_unique<Pipeline>(recipe_, setup_, lesson);
    pipeline_->fit(settings_);
    pipeline_->finish();
}

Verdicts Classifier::predict(const Texts& texts) const {
    return adjustment_(pipeline_->predict(texts));
}

void Classifier::transfer(Archive& archive) {
    if (archive.reading())
        pipeline_ = std::make_unique<Pipeline>(recipe_, setup_);
    archive(*pipeline_, adjustment_);
}

} // namespace crivo::lab
