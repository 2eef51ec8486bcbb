#include "core/stats/anchoring.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace crivo::stats {
namespace {

constexpr double normalQuantile = 1.96;
constexpr double interceptPrecision = 1; // Of the priors, which are centred on a calibrated model.
constexpr double slopePrecision = 4;
/// In log-odds. A calibration is fitted to random posts, and picked ones have scores that few of those have.
constexpr double modelDeviation = 0.3;

double clampedLogOdds(double probability) {
    const double p = std::clamp(probability, 1e-4, 1 - 1e-4);
    return std::log(p / (1 - p));
}

double logistic(double logOdds) {
    return 1 / (1 + std::exp(-logOdds));
}

} // namespace

AnchoringCheck::AnchoringCheck(std::span<const ScoredAnswer> blind) {
    std::map<std::size_t, std::vector<ScoredAnswer>> byModel;
    for (const ScoredAnswer& answer : blind)
        byModel[answer.model].push_back(answer);
    for (const auto& [model, answers] : byModel)
        calibrations_[model] = calibrate(answers);
}

AnchoringCheck::Calibration AnchoringCheck::calibrate(std::span<const ScoredAnswer> blind) {
    Calibration fitted;
    auto& [intercept, slope, covariance] = fitted;
    for (int iteration = 0; iteration < 100; ++iteration) {
        std::array gradient{interceptPrecision * intercept, slopePrecision * (slope - 1)};
        std::array hessian{interceptPrecision, 0.0, slopePrecision};
        for (const auto [probability, yes, model] : blind) {
            const double x = clampedLogOdds(probability);
            const double p = logistic(intercept + slope * x);
            const double error = p - (yes ? 1 : 0);
            const double curvature = p * (1 - p);
            gradient = {gradient[0] + error, gradient[1] + error * x};
            hessian = {hessian[0] + curvature, hessian[1] + curvature * x, hessian[2] + curvature * x * x};
        }
        const double determinant = hessian[0] * hessian[2] - hessian[1] * hessian[1];
        covariance = {hessian[2] / determinant, -hessian[1] / determinant, hessian[0] / determinant};
        const double interceptStep = covariance[0] * gradient[0] + covariance[1] * gradient[1];
        const double slopeStep = covariance[1] * gradient[0] + covariance[2] * gradient[1];
        // Newton's full step overshoots where the loss is flat.
        const double length = std::hypot(interceptStep, 4 * slopeStep);
        intercept -= interceptStep / std::max(1.0, length);
        slope -= slopeStep / std::max(1.0, length);
        if (length < 1e-9)
            break;
    }
    return fitted;
}

const AnchoringCheck::Calibration& AnchoringCheck::calibrationOf(std::size_t model) const {
    const auto found = calibrations_.find(model);
    return found == calibrations_.end() ? prior_ : found->second;
}

Interval AnchoringCheck::hiddenMistakes(std::span<const AssistedAnswer> answers, bool suggestedYes) const {
    double missing = 0; // The overrides that are expected, less those that were made.
    double accepted = 0;
    double noise = 0;
    std::map<std::size_t, std::pair<double, double>> gradients; // Of `missing`, by a model's intercept and slope.
    for (const AssistedAnswer& answer : answers) {
        if (answer.suggestedYes != suggestedYes)
            continue;
        const double x = clampedLogOdds(answer.probability);
        const Calibration& calibration = calibrationOf(answer.model);
        const double p = logistic(calibration.intercept + calibration.slope * x);
        const bool agreed = answer.yes == suggestedYes;
        missing += answer.weight * ((suggestedYes ? 1 - p : p) - (agreed ? 0 : 1));
        accepted += agreed ? answer.weight : 0;
        noise += answer.weight * answer.weight * p * (1 - p);
        auto& [byIntercept, bySlope] = gradients[answer.model];
        byIntercept += answer.weight * p * (1 - p);
        bySlope += answer.weight * p * (1 - p) * x;
    }
    // The models are calibrated on the same audit posts, so their errors add up and do not cancel.
    double error = 0;
    for (const auto& [model, gradient] : gradients) {
        const auto [byIntercept, bySlope] = gradient;
        const std::array<double, 3>& covariance = calibrationOf(model).covariance;
        error += std::sqrt(byIntercept * byIntercept * (covariance[0] + modelDeviation * modelDeviation) +
                           2 * byIntercept * bySlope * covariance[1] + bySlope * bySlope * covariance[2]);
    }
    const double variance = noise + error * error;
    // The estimate is shrunk, or chance alone would move the figures of people who read every post.
    const double estimate = missing > 0 ? missing - variance / missing : 0;
    const double most = std::max(0.0, missing) + normalQuantile * std::sqrt(variance);
    return {std::clamp(estimate, 0.0, accepted), 0, std::min(most, accepted)};
}

Interval AnchoringCheck::correction(std::span<const AssistedAnswer> answers) const {
    const Interval falseYes = hiddenMistakes(answers, true);
    const Interval falseNo = hiddenMistakes(answers, false);
    return {falseNo.estimate - falseYes.estimate, -falseYes.high, falseNo.high};
}

} // namespace crivo::stats
