#include "core/ml/evaluation/calibration.h"

#include "core/ml/evaluation/newton.h"

namespace crivo::ml {

// A logistic regression with four coefficients: the slope, the intercept, and what picked examples add to each.
Calibration calibrate(std::span<const HeldOutMargin> examples, const SlopePrior& slope) {
    constexpr double interceptDeviation = 2;
    constexpr double pickedSlopeDeviation = 1;
    constexpr double pickedOffsetScale = 0.3;
    const NormalPrior<4> prior{
        {slope.mean, 0, 0, 0},
        {std::pow(slope.deviation, -2), std::pow(interceptDeviation, -2), std::pow(pickedSlopeDeviation, -2), 0},
        {slope.least, unbounded, unbounded, unbounded}};
    // With no random example, as after an import, the picked ones are all that there is to go by.
    const bool anyRandom = !std::ranges::all_of(examples, &HeldOutMargin::picked);
    const Coefficients<4> fitted = fitByNewton(prior, 1e-3, [&](Derivatives<4>& loss) {
        for (const auto [margin, positive, picked] : examples) {
            const bool apart = picked && anyRandom;
            loss.addLogistic({margin, 1, apart ? margin : 0, apart ? 1.0 : 0.0}, positive);
        }
        // The offset has a Cauchy prior. It is near zero for posts that a model picked, which then help to place the
        // intercept. It can be anything for posts that a person searched for, which then do not.
        const double offset = loss.at[3];
        const double precision = offset == 0 ? 1 : 2 / (pickedOffsetScale * pickedOffsetScale + offset * offset);
        loss.gradient[3] += precision * offset;
        loss.hessian(3, 3) += precision;
    });
    return {static_cast<float>(fitted[0]), static_cast<float>(fitted[1])};
}

float logOdds(float probability) {
    constexpr float floor = 1e-4F;
    return std::log((probability + floor) / (std::max(1 - probability, 0.0F) + floor));
}

LabelCalibration::LabelCalibration(const Dataset& dataset, const Matrix& heldOut) : kind_(dataset.kind) {
    std::vector<HeldOutMargin> margins(dataset.size());
    for (int label = 0; label < dataset.labels; ++label) {
        for (std::size_t i = 0; i < dataset.size(); ++i) {
            const Example& example = dataset.examples[i];
            margins[i] = {logOdds(heldOut[i][label]), std::ranges::binary_search(example.choice, label),
                          example.picked};
        }
        labels_.push_back(calibrate(margins, {.mean = 1, .deviation = 3, .least = 0.01}));
    }
}

Matrix LabelCalibration::operator()(Matrix probabilities) const {
    for (std::size_t post = 0; !empty() && post < probabilities.rows(); ++post) {
        const std::span row = probabilities[post];
        float total = 1e-30F;
        for (std::size_t label = 0; label < row.size(); ++label)
            total += row[label] = labels_[label].probability(logOdds(row[label]));
        for (float& probability : row)
            probability /= kind_ == Kind::Multi ? 1 : total;
    }
    return probabilities;
}

} // namespace crivo::ml
