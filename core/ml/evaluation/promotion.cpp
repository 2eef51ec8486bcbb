#include "core/ml/evaluation/promotion.h"

#include <cmath>
#include <random>

namespace crivo::ml {

PromotionTest testPromotion(const Dataset& dataset, const Predictions& challenger, const Predictions& champion) {
    constexpr int resamples = 100;
    const Positions tested = testSetOf(dataset).examples;
    PromotionTest test{evaluate(dataset, challenger, tested), evaluate(dataset, champion, tested)};

    const double lead = test.challenger.macroF1 - test.champion.macroF1;
    std::minstd_rand random(tested.size());
    Positions drawn(tested.size());
    double squares = 0;
    for (int resample = 0; resample < resamples; ++resample) {
        for (std::size_t& example : drawn)
            example = tested[random() % tested.size()];
        squares += std::pow(
            evaluate(dataset, challenger, drawn).macroF1 - evaluate(dataset, champion, drawn).macroF1 - lead, 2);
    }
    test.noise = std::sqrt(squares / resamples);
    return test;
}

bool isNoWorse(std::span<const PromotionTest> tests) {
    Metrics gain;
    double noise = 0;
    for (const PromotionTest& test : tests) {
        gain.macroF1 += test.challenger.macroF1 - test.champion.macroF1;
        gain.loss += test.champion.loss - test.challenger.loss;
        noise = std::hypot(noise, test.noise);
    }
    return gain.loss >= 0 && gain.macroF1 >= -noise;
}

} // namespace crivo::ml
