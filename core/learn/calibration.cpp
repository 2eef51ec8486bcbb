#include "core/learn/calibration.h"

#include <algorithm>

#include <Eigen/Cholesky>

namespace crivo::learn {
namespace {

// A logistic regression with four terms: the slope, the intercept, and what picked examples add to each.
using Terms = Eigen::Vector4d;

constexpr double usualSlope = 3;
constexpr double leastSlope = 1;
constexpr double slopeSpread = 1;
constexpr double interceptSpread = 2;
constexpr double pickedSlopeSpread = 1;
constexpr double pickedInterceptSpread = 1;

class Posterior {
public:
    explicit Posterior(std::span<const HeldOutMargin> examples) : examples_(examples) {}

    Terms mode(double slope, double spread) const {
        const Terms mean(slope, 0, 0, 0);
        const Terms precision =
            Terms(spread, interceptSpread, pickedSlopeSpread, pickedInterceptSpread).cwiseAbs2().cwiseInverse();
        Terms terms = mean;
        for (int iteration = 0; iteration < 50; ++iteration) {
            Terms gradient = precision.cwiseProduct(terms - mean);
            Eigen::Matrix4d hessian = precision.asDiagonal();
            for (const auto [margin, positive, picked] : examples_) {
                const Terms x(margin, 1, picked ? margin : 0, picked ? 1 : 0);
                const double p = 1 / (1 + std::exp(-terms.dot(x)));
                gradient += (p - (positive ? 1 : 0)) * x;
                hessian.noalias() += p * (1 - p) * x * x.transpose();
            }
            // Newton's method overshoots where the curve is flat, so steps are kept short.
            const Terms step = hessian.llt().solve(gradient);
            const double length = step.norm();
            terms -= step / std::max(1.0, length);
            if (length < 1e-3)
                break;
        }
        return terms;
    }

private:
    std::span<const HeldOutMargin> examples_;
};

} // namespace

Calibration calibrate(std::span<const HeldOutMargin> examples) {
    const Posterior posterior(examples);
    Terms terms = posterior.mode(usualSlope, slopeSpread);
    // Labels that the words do not predict must not turn the ranking upside down.
    if (terms[0] < leastSlope)
        terms = posterior.mode(leastSlope, 1e-4);
    return {static_cast<float>(terms[0]), static_cast<float>(terms[1])};
}

} // namespace crivo::learn
