#include "core/stats/anchoring.h"

#include <algorithm>
#include <cmath>

namespace crivo::stats {
namespace {

constexpr double normalQuantile = 1.96;
constexpr double interceptPrecision = 1; // Of the priors, which are centred on a calibrated model.
constexpr double slopePrecision = 4;
/// In log-odds. The suggestions come from many models, which one calibration fits only on average.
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
    for (int iteration = 0; iteration < 100; ++iteration) {
        std::array gradient{interceptPrecision * intercept_, slopePrecision * (slope_ - 1)};
        std::array hessian{interceptPrecision, 0.0, slopePrecision};
        for (const auto [probability, yes] : blind) {
            const double x = clampedLogOdds(probability);
            const double p = logistic(intercept_ + slope_ * x);
            const double error = p - (yes ? 1 : 0);
            const double curvature = p * (1 - p);
            gradient = {gradient[0] + error, gradient[1] + error * x};
            hessian = {hessian[0] + curvature, hessian[1] + curvature * x, hessian[2] + curvature * x * x};
        }
        const double determinant = hessian[0] * hessian[2] - hessian[1] * hessian[1];
        covariance_ = {hessian[2] / determinant, -hessian[1] / determinant, hessian[0] / determinant};
        const double interceptStep = covariance_[0] * gradient[0] + covariance_[1] * gradient[1];
        const double slopeStep = covariance_[1] * gradient[0] + covariance_[2] * gradient[1];
        // Newton's full step overshoots where the loss is flat.
        const double length = std::hypot(interceptStep, 4 * slopeStep);
        intercept_ -= interceptStep / std::max(1.0, length);
        slope_ -= slopeStep / std::max(1.0, length);
        if (length < 1e-9)
            break;
    }
}

Interval AnchoringCheck::hiddenMistakes(std::span<const AssistedAnswer> answers, bool suggestedYes) const {
    double missing = 0; // The overrides that are expected, less those that were made.
    double accepted = 0;
    double noise = 0;
    double byIntercept = 0;
    double bySlope = 0;
    for (const AssistedAnswer& answer : answers) {
        if (answer.suggestedYes != suggestedYes)
            continue;
        const double x = clampedLogOdds(answer.probability);
        const double p = logistic(intercept_ + slope_ * x);
        const bool agreed = answer.yes == suggestedYes;
        missing += answer.weight * ((suggestedYes ? 1 - p : p) - (agreed ? 0 : 1));
        accepted += agreed ? answer.weight : 0;
        noise += answer.weight * answer.weight * p * (1 - p);
        byIntercept += answer.weight * p * (1 - p);
        bySlope += answer.weight * p * (1 - p) * x;
    }
    const double variance = noise + byIntercept * byIntercept * (covariance_[0] + modelDeviation * modelDeviation) +
                            2 * byIntercept * bySlope * covariance_[1] + bySlope * bySlope * covariance_[2];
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
