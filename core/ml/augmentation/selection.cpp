#include "core/ml/augmentation/selection.h"

#include <algorithm>
#include <cmath>

#include "core/ml/evaluation/metrics.h"
#include "core/ml/evaluation/significance.h"
#include "core/ml/filter/filter_trainer.h"

namespace crivo::ml {
namespace {

constexpr std::size_t firstCheckpoint = 20;
constexpr std::size_t leastDiffering = 5;
constexpr std::size_t largestFit = 5000;

AugmentationResult::Effect compare(const Dataset& dataset, const Predictions& without, const Predictions& with) {
    const auto loss = [&](const Predictions& predictions, std::size_t i) {
        constexpr double floor = 1e-3; // So that one wrong label cannot decide the test.
        return crossEntropy(predictions.probabilities[i], dataset.examples[i].choice, dataset.kind, floor);
    };
    std::vector<double> gains(dataset.size());
    for (std::size_t i = 0; i < gains.size(); ++i)
        gains[i] = loss(without, i) - loss(with, i);
    const double error = deviation(gains) / std::sqrt(gains.size());
    const Positions tested = testSetOf(dataset).examples;
    return {evaluate(dataset, without, tested).macroF1, evaluate(dataset, with, tested).macroF1,
            mean(gains) / std::max(error, 1e-6)};
}

/// A test on few labels is noisy, and that is just when other people's labels help most. So at first they are kept
/// unless they clearly do harm. Augmenters are tried often and seldom help, so chance must not let them in.
double leastEvidence(const AugmentationCandidate& candidate, std::size_t labels) {
    constexpr double allowanceAtFirst = 2.5;
    constexpr double allowanceEndsAt = 400;
    constexpr double significant = 2;
    return candidate.trusted ? -allowanceAtFirst * std::max(0.0, 1 - static_cast<double>(labels) / allowanceEndsAt)
                             : significant;
}

} // namespace

bool canMeasure(const Dataset& dataset) {
    return dataset.size() >= firstCheckpoint && dataset.minority() >= leastDiffering;
}

std::vector<AugmentationResult> selectAugmentations(const Corpus& corpus, Dataset dataset,
                                                    std::span<const AugmentationCandidate> candidates,
                                                    const SideInputs& inputs, const Progress& progress) {
    FilterTrainer trainer;
    dataset.augmented.clear();
    std::optional<Predictions> best;
    if (canMeasure(dataset) && !candidates.empty())
        best = trainer.crossValidate(corpus, dataset, dataset.examples.size(), inputs);

    std::vector<AugmentationResult> results;
    for (const AugmentationCandidate& candidate : candidates) {
        progress(static_cast<double>(results.size()) / static_cast<double>(candidates.size()));
        AugmentationResult& result = results.emplace_back(AugmentationResult{candidate.trusted});
        if (!best)
            continue;
        const std::size_t before = dataset.augmented.size();
        dataset.augmented.insert(dataset.augmented.end(), candidate.augmented.begin(), candidate.augmented.end());
        auto predictions = trainer.crossValidate(corpus, dataset, dataset.examples.size(), inputs);
        result.effect = compare(dataset, *best, *predictions);
        result.kept = result.effect->evidence > leastEvidence(candidate, dataset.examples.size());
        if (result.kept)
            best = std::move(predictions);
        else
            dataset.augmented.resize(before);
    }
    return results;
}

std::optional<double> heldOutF1(const Corpus& corpus, const Dataset& dataset, std::size_t known,
                                const SideInputs& inputs) {
    const auto predictions = FilterTrainer().crossValidate(corpus, dataset, known, inputs);
    if (!predictions || dataset.size() == 0)
        return std::nullopt;
    return evaluate(dataset, *predictions, testSetOf(dataset).examples).macroF1;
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
