#include "core/ml/evaluation/post_processing.h"

#include <algorithm>
#include <cmath>

namespace crivo::ml {
namespace {

double logOf(float probability) {
    return std::log(std::max(probability, 1e-30F));
}

/// The best label once bonuses are added, leaving one out, and its score.
std::pair<int, double> bestWith(std::span<const float> probabilities, std::span<const double> bonuses, int without) {
    std::pair best(0, -std::numeric_limits<double>::infinity());
    for (int label = 0; label < std::ssize(bonuses); ++label)
        if (const double score = logOf(probabilities[label]) + bonuses[label]; label != without && score > best.second)
            best = {label, score};
    return best;
}

/// Raises one label's bonus until every post is given that label, and returns the bonus at the highest macro-F1.
double bestBonus(const Matrix& probabilities, std::span<const int> truth, std::span<const double> bonuses, int label) {
    const int labels = static_cast<int>(bonuses.size());
    std::vector<int> denominators = countLabels(truth, labels); // Of F1: times true plus times predicted.
    std::vector<int> hits(labels);
    const auto give = [&](int given, int right, int times) {
        denominators[given] += times;
        hits[given] += given == right ? times : 0;
    };
    std::vector<std::tuple<double, int, int>> crossings;
    for (std::size_t post = 0; post < truth.size(); ++post) {
        const auto [rival, score] = bestWith(probabilities[post], bonuses, label);
        crossings.emplace_back(score - logOf(probabilities[post][label]), rival, truth[post]);
        give(rival, truth[post], 1);
    }
    std::ranges::sort(crossings);

    std::pair best(-1.0, bonuses[label]);
    for (std::size_t i = 0; i + 1 < crossings.size(); ++i) {
        const auto [bonus, rival, right] = crossings[i];
        give(rival, right, -1);
        give(label, right, 1);
        double sum = 0;
        for (int each = 0; each < labels; ++each)
            sum += 2.0 * hits[each] / std::max(denominators[each], 1);
        if (const double next = std::get<0>(crossings[i + 1]); next > bonus && sum > best.first)
            best = {sum, (bonus + next) / 2};
    }
    return best.second;
}

} // namespace

PostProcessing::PostProcessing(const Dataset& dataset, const Matrix& heldOut, const Hyperparameters& parameters) {
    if (isOn(parameters, "calibrate"))
        calibration_ = LabelCalibration(dataset, heldOut);
    if (!isOn(parameters, "threshold"))
        return;
    const int labels = dataset.labels;
    const std::vector<int> truth = dataset.classes();
    const Matrix probabilities = calibration_(heldOut);
    const std::vector<int> totals = countLabels(truth, labels);
    bonuses_.resize(labels);
    for (int turn = 0; turn < (labels == 2 ? 1 : 3 * labels); ++turn)
        if (totals[turn % labels] > 0)
            bonuses_[turn % labels] = bestBonus(probabilities, truth, bonuses_, turn % labels);
}

Predictions PostProcessing::operator()(Predictions predictions) const {
    if (!calibration_.empty())
        predictions = fromProbabilities(calibration_(std::move(predictions.probabilities)));
    for (std::size_t post = 0; !bonuses_.empty() && post < predictions.choices.size(); ++post)
        predictions.choices[post] = {bestWith(predictions.probabilities[post], bonuses_, -1).first};
    return predictions;
}

} // namespace crivo::ml
