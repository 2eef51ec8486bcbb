#include "core/ml/evaluation/post_processing.h"

#include <algorithm>
#include <cmath>

namespace crivo::ml {
namespace {

double logOf(float probability) {
    return std::log(std::max(probability, 1e-30F));
}

double logit(float probability) {
    const double p = std::clamp<double>(probability, 1e-4, 1 - 1e-4);
    return std::log(p / (1 - p));
}

double sigmoid(double x) {
    return 1 / (1 + std::exp(-x));
}

/// Platt (1999), with his softened targets, by damped Newton steps. Gives the slope and the intercept.
std::pair<double, double> platt(const Matrix& probabilities, std::span<const int> truth, int label) {
    const auto own = static_cast<double>(std::ranges::count(truth, label));
    const double others = double(truth.size()) - own;
    double slope = 0;
    double intercept = std::log((own + 1) / (others + 1));
    for (int iteration = 0; iteration < 100; ++iteration) {
        double bySlope = 0;
        double byIntercept = 0;
        std::array curvature{1e-6, 0.0, 1e-6};
        for (std::size_t post = 0; post < truth.size(); ++post) {
            const double x = logit(probabilities[post][label]);
            const double p = sigmoid(slope * x + intercept);
            const double error = p - (truth[post] == label ? (own + 1) / (own + 2) : 1 / (others + 2));
            bySlope += error * x;
            byIntercept += error;
            curvature = {curvature[0] + p * (1 - p) * x * x, curvature[1] + p * (1 - p) * x,
                         curvature[2] + p * (1 - p)};
        }
        const double determinant = curvature[0] * curvature[2] - curvature[1] * curvature[1];
        const double slopeStep = (curvature[2] * bySlope - curvature[1] * byIntercept) / determinant;
        const double interceptStep = (curvature[0] * byIntercept - curvature[1] * bySlope) / determinant;
        const double size = std::hypot(slopeStep, interceptStep);
        slope -= slopeStep / std::max(1.0, 2 * size);
        intercept -= interceptStep / std::max(1.0, 2 * size);
        if (size < 1e-5)
            break;
    }
    return {slope, intercept};
}

/// The best label once bonuses are added, leaving one out, and its score.
std::pair<int, double> bestWith(std::span<const float> probabilities, std::span<const double> bonuses, int without) {
    std::pair best(0, -std::numeric_limits<double>::infinity());
    for (int label = 0; label < std::ssize(bonuses); ++label)
        if (const double score = logOf(probabilities[label]) + bonuses[label]; label != without && score > best.second)
            best = {label, score};
    return best;
}

/// Raises one label's bonus until every post has come over to it, and returns the bonus at the highest macro-F1.
double bestBonus(const Matrix& probabilities, std::span<const int> truth, std::span<const double> bonuses, int label) {
    const int labels = static_cast<int>(bonuses.size());
    std::vector<int> stakes = countLabels(truth, labels); // Times true and times given.
    std::vector<int> hits(labels);
    const auto give = [&](int given, int right, int times) {
        stakes[given] += times;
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
            sum += 2.0 * hits[each] / std::max(stakes[each], 1);
        if (const double next = std::get<0>(crossings[i + 1]); next > bonus && sum > best.first)
            best = {sum, (bonus + next) / 2};
    }
    return best.second;
}

} // namespace

PostProcessing::PostProcessing(const Matrix& heldOut, std::span<const int> truth, const Hyperparameters& settings) {
    const int labels = static_cast<int>(heldOut.columns());
    for (int label = 0; isOn(settings, "calibrate") && label < labels; ++label)
        std::tie(slopes_.emplace_back(), intercepts_.emplace_back()) = platt(heldOut, truth, label);
    if (!isOn(settings, "threshold"))
        return;
    const Matrix probabilities = calibrated(heldOut);
    const std::vector<int> totals = countLabels(truth, labels);
    bonuses_.resize(labels);
    for (int turn = 0; turn < (labels == 2 ? 1 : 3 * labels); ++turn)
        if (totals[turn % labels] > 0)
            bonuses_[turn % labels] = bestBonus(probabilities, truth, bonuses_, turn % labels);
}

Matrix PostProcessing::calibrated(Matrix probabilities) const {
    for (std::size_t post = 0; !slopes_.empty() && post < probabilities.rows(); ++post) {
        const std::span row = probabilities[post];
        float total = 1e-30F;
        for (std::size_t label = 0; label < row.size(); ++label)
            total += row[label] = static_cast<float>(sigmoid(slopes_[label] * logit(row[label]) + intercepts_[label]));
        for (float& probability : row)
            probability /= total;
    }
    return probabilities;
}

Predictions PostProcessing::operator()(Predictions predictions) const {
    if (!slopes_.empty())
        predictions = likeliest(calibrated(std::move(predictions.probabilities)));
    for (std::size_t post = 0; !bonuses_.empty() && post < predictions.choices.size(); ++post)
        predictions.choices[post] = bestWith(predictions.probabilities[post], bonuses_, -1).first;
    return predictions;
}

} // namespace crivo::ml
