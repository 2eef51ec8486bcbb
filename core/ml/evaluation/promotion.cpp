#include "core/ml/evaluation/promotion.h"

#include <cmath>
#include <random>

#include "core/ml/filter/learning_curve.h"

namespace crivo::ml {
namespace {

constexpr int resamples = 100;

Metrics standing(const Dataset& dataset, std::span<const Prediction> predictions,
                 std::span<const std::size_t> examples) {
    std::vector<Choice> truth;
    std::vector<Choice> predicted;
    double loss = 0;
    for (const std::size_t i : examples) {
        truth.push_back(dataset.examples[i].choice);
        predicted.push_back(predictions[i].choice);
        loss += crossEntropy(predictions[i].probabilities, truth.back(), dataset.kind);
    }
    return {measure(dataset.labels, truth, predicted).macroF1, loss / static_cast<double>(examples.size())};
}

} // namespace

PromotionTest testPromotion(const Dataset& dataset, std::span<const Prediction> challenger,
                            std::span<const Prediction> holder) {
    const std::vector<std::size_t> tested = testSetOf(dataset).examples;
    PromotionTest result{standing(dataset, challenger, tested), standing(dataset, holder, tested)};

    const double lead = result.challenger.macroF1 - result.holder.macroF1;
    std::minstd_rand random(tested.size());
    std::vector<std::size_t> drawn(tested.size());
    double squares = 0;
    for (int resample = 0; resample < resamples; ++resample) {
        for (std::size_t& example : drawn)
            example = tested[random() % tested.size()];
        squares +=
            std::pow(standing(dataset, challenger, drawn).macroF1 - standing(dataset, holder, drawn).macroF1 - lead, 2);
    }
    result.noise = std::sqrt(squares / resamples);
    return result;
}

bool isNoWorse(std::span<const PromotionTest> contests) {
    Metrics gain;
    double noise = 0;
    for (const PromotionTest& one : contests) {
        gain.macroF1 += one.challenger.macroF1 - one.holder.macroF1;
        gain.loss += one.holder.loss - one.challenger.loss;
        noise = std::hypot(noise, one.noise);
    }
    return gain.loss >= 0 && gain.macroF1 >= -noise;
}

} // namespace crivo::ml
