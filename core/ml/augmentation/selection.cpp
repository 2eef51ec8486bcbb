#include "core/ml/augmentation/selection.h"

#include <algorithm>
#include <cmath>
#include <map>

#include <Eigen/Core>

#include "core/ml/evaluation/metrics.h"
#include "core/ml/filter/filter_trainer.h"

namespace crivo::ml {
namespace {

constexpr std::size_t firstCheckpoint = 20;
constexpr std::size_t leastDiffering = 5;
constexpr std::size_t largestFit = 5000;

using Predictions = std::vector<Prediction>;

double macroF1(const Dataset& dataset, const Predictions& predictions) {
    std::vector<Choice> truth;
    std::vector<Choice> predicted;
    for (const Example& example : dataset.examples) {
        predicted.push_back(predictions[truth.size()].choice);
        truth.push_back(example.choice);
    }
    return measure(dataset.labels, truth, predicted).macroF1;
}

Eigen::ArrayXd losses(const Dataset& dataset, const Predictions& predictions) {
    Eigen::ArrayXd losses = Eigen::ArrayXd::Zero(std::ssize(predictions));
    for (Eigen::Index i = 0; i < losses.size(); ++i)
        for (int label = 0; label < dataset.labels; ++label) {
            const double chance = std::clamp<double>(predictions[i].probabilities[label], 1e-3, 1 - 1e-3);
            if (std::ranges::binary_search(dataset.examples[i].choice, label))
                losses[i] -= std::log(chance);
            else if (dataset.kind == Kind::Multi)
                losses[i] -= std::log(1 - chance);
        }
    return losses;
}

AugmentationResult::Effect compare(const Dataset& dataset, const Predictions& without, const Predictions& with) {
    const Eigen::ArrayXd gains = losses(dataset, without) - losses(dataset, with);
    const auto count = static_cast<double>(gains.size());
    const double error = std::sqrt((gains - gains.mean()).square().sum() / (count - 1) / count);
    return {macroF1(dataset, without), macroF1(dataset, with), gains.mean() / std::max(error, 1e-6)};
}

/// A test on few labels is noisy, and that is just when other people's labels help most. So they have the benefit of
/// the doubt at first. Augmenters are tried often and seldom help, so chance must not let them in.
double leastEvidence(const AugmentationCandidate& candidate, std::size_t labels) {
    constexpr double doubtAtFirst = 2.5;
    constexpr double doubtEndsAt = 400;
    constexpr double proof = 2;
    return candidate.trusted ? -doubtAtFirst * std::max(0.0, 1 - static_cast<double>(labels) / doubtEndsAt) : proof;
}

} // namespace

bool canMeasure(std::span<const Example> examples) {
    std::map<Choice, std::size_t> counts;
    std::size_t commonest = 0;
    for (const Example& example : examples)
        commonest = std::max(commonest, ++counts[example.choice]);
    return examples.size() >= firstCheckpoint && examples.size() - commonest >= leastDiffering;
}

std::vector<AugmentationResult> selectAugmentations(const Corpus& corpus, Dataset dataset,
                                                    std::span<const AugmentationCandidate> candidates,
                                                    const SideInputs& inputs, const Progress& progress) {
    FilterTrainer trainer;
    dataset.augmented.clear();
    std::optional<Predictions> best;
    if (canMeasure(dataset.examples) && !candidates.empty())
        best = trainer.crossValidate(corpus, dataset, dataset.examples.size(), inputs);

    std::vector<AugmentationResult> results;
    for (const AugmentationCandidate& candidate : candidates) {
        progress(static_cast<double>(results.size()) / static_cast<double>(candidates.size()));
        AugmentationResult& verdict = results.emplace_back(AugmentationResult{candidate.trusted});
        if (!best)
            continue;
        const std::size_t before = dataset.augmented.size();
        dataset.augmented.insert(dataset.augmented.end(), candidate.augmented.begin(), candidate.augmented.end());
        auto predictions = trainer.crossValidate(corpus, dataset, dataset.examples.size(), inputs);
        verdict.effect = compare(dataset, *best, *predictions);
        verdict.kept = verdict.effect->evidence > leastEvidence(candidate, dataset.examples.size());
        if (verdict.kept)
            best = std::move(predictions);
        else
            dataset.augmented.resize(before);
    }
    return results;
}

std::optional<double> heldOutF1(const Corpus& corpus, const Dataset& dataset, std::size_t known,
                                const SideInputs& inputs) {
    const auto predictions = FilterTrainer().crossValidate(corpus, dataset, known, inputs);
    return predictions && !predictions->empty() ? std::optional(macroF1(dataset, *predictions)) : std::nullopt;
}

std::size_t selectionCheckpoint(std::size_t labels) {
    std::size_t reached = 0;
    for (std::size_t next = firstCheckpoint; next <= labels; next += next / 4)
        reached = next;
    return reached;
}

float fadedWeight(std::size_t labels) {
    constexpr float atFirst = 1.5F;
    constexpr float halvedAt = 100;
    return atFirst / (1 + static_cast<float>(labels) / halvedAt);
}

std::size_t augmentationBudget(std::size_t labels) {
    const std::size_t mostLabels = selectionCheckpoint(labels) * 5 / 4; // Before the next checkpoint.
    return mostLabels < largestFit * 3 / 4 ? largestFit - std::max(mostLabels, firstCheckpoint) : 0;
}

} // namespace crivo::ml
