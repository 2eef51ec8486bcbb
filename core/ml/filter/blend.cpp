#include "core/ml/filter/blend.h"

#include <algorithm>
#include <vector>

#include "core/ml/evaluation/newton.h"

namespace crivo::ml {
namespace {

// A logistic regression on the three margins, with an intercept, and an offset for picked examples.
using Terms = Coefficients<5>;
constexpr int marginCount = 3;

// The priors. With few examples, the margins that a post has count about alike.
constexpr double weightDeviation = 0.7;
constexpr double jointWeight = 1.3; // Margins that err apart can together weigh more than one alone.
constexpr double interceptSpread = 2;
constexpr double fixed = 1e8; // The precision that holds a weight at zero.

/// A margin whose `mean` weight is zero is left out.
Terms fitWeights(std::span<const HeldOutMargins> examples, const Terms& mean) {
    NormalPrior<5> prior{mean, Terms::Constant(std::pow(interceptSpread, -2)), Terms::Constant(unbounded)};
    for (int i = 0; i < marginCount; ++i) {
        prior.precision[i] = mean[i] > 0 ? std::pow(weightDeviation, -2) : fixed;
        prior.least[i] = mean[i] > 0 ? 0 : unbounded;
    }
    return fitByNewton(prior, 0.05, [&](Derivatives<5>& loss) {
        for (const auto& [margins, positive, picked] : examples)
            loss.addLogistic(
                {margins.words, margins.embedding.value_or(0), margins.auxiliary.value_or(0), 1, picked ? 1.0 : 0.0},
                positive);
    });
}

Calibration calibrateMix(const Blend::Mix& mix, std::span<const HeldOutMargins> examples) {
    std::vector<HeldOutMargin> mixed;
    mixed.reserve(examples.size());
    for (const auto& [margins, positive, picked] : examples)
        mixed.push_back({mix.margin(margins), positive, picked});
    return calibrate(mixed);
}

/// Nothing unless a quarter of the examples, and some of each answer, have those margins.
std::optional<Blend::Mix> fitMix(std::span<const HeldOutMargins> all, bool embedding, bool auxiliary) {
    std::vector<HeldOutMargins> examples;
    std::ranges::copy_if(all, std::back_inserter(examples), [&](const HeldOutMargins& example) {
        return (!embedding || example.margins.embedding) && (!auxiliary || example.margins.auxiliary);
    });
    const auto positives = std::ranges::count(examples, true, &HeldOutMargins::positive);
    if (positives == 0 || positives == std::ssize(examples) || 4 * examples.size() < all.size())
        return std::nullopt;

    Terms prior(1, embedding ? 1 : 0, auxiliary ? 1 : 0, 0, 0);
    prior *= jointWeight * usualSlope / prior.sum();
    Terms weights = fitWeights(examples, prior).cwiseMax(0) / usualSlope;
    if (weights.head<marginCount>().sum() < 0.1) // Labels that nothing predicts must still give a ranking.
        weights = prior / usualSlope;
    Blend::Mix mix{static_cast<float>(weights[0]), embedding ? static_cast<float>(weights[1]) : 0,
                   auxiliary ? static_cast<float>(weights[2]) : 0};
    mix.calibration = calibrateMix(mix, examples);
    return mix;
}

} // namespace

float marginOfProbability(float probability) {
    return logOdds(probability) / usualSlope;
}

Blend fitBlend(std::span<const HeldOutMargins> examples) {
    Blend::Mix words;
    words.calibration = calibrateMix(words, examples);
    const auto embedding = fitMix(examples, true, false);
    const auto auxiliary = fitMix(examples, false, true);
    const auto both = embedding && auxiliary ? fitMix(examples, true, true) : std::nullopt;
    return {{words, embedding.value_or(words), auxiliary.value_or(words),
             both.value_or(auxiliary.value_or(embedding.value_or(words)))}};
}

} // namespace crivo::ml
