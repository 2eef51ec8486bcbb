#include "core/ml/evaluation/calibration.h"

#include <algorithm>

#include <Eigen/Cholesky>

namespace crivo::ml {
namespace {

// A logistic regression with four terms: the slope, the intercept, and what picked examples add to each.
using Terms = Eigen::Vector4d;

// The priors.
constexpr double usualDeviation = 1;
constexpr double leastSlope = 1;
constexpr double interceptSpread = 2;
constexpr double pickedSlopeSpread = 1;
constexpr double pickedOffsetScale = 0.3;

/// The likeliest terms, by Newton's method, given a normal prior on the slope.
Terms likeliest(std::span<const HeldOutMargin> examples, double slopeMean, double slopeDeviation) {
    const Terms mean(slopeMean, 0, 0, 0);
    Terms precision = Terms(slopeDeviation, interceptSpread, pickedSlopeSpread, 1).cwiseAbs2().cwiseInverse();
    Terms terms = mean;
    for (int iteration = 0; iteration < 50; ++iteration) {
        Terms gradient = precision.cwiseProduct(terms - mean);
        Eigen::Matrix4d hessian = precision.asDiagonal();
        for (const auto [margin, positive, picked] : examples) {
            const Terms x(margin, 1, picked ? margin : 0, picked ? 1 : 0);
            const double p = 1 / (1 + std::exp(-terms.dot(x)));
            gradient += (p - (positive ? 1 : 0)) * x;
            hessian.noalias() += p * (1 - p) * x * x.transpose();
        }
        // A full step overshoots where the curve is flat.
        const Terms step = hessian.llt().solve(gradient);
        terms -= step / std::max(1.0, step.norm());
        if (step.norm() < 1e-3)
            break;
        // The offset has a Cauchy prior. It is near zero for posts that a model picked, which then help to place the
        // intercept, and can be anything for posts that a person went looking for, which then do not.
        precision[3] = 2 / (pickedOffsetScale * pickedOffsetScale + terms[3] * terms[3]);
    }
    return terms;
}

} // namespace

Calibration calibrate(std::span<const HeldOutMargin> examples) {
    Terms terms = likeliest(examples, usualSlope, usualDeviation);
    // Labels that the words do not predict must not turn the ranking upside down.
    if (terms[0] < leastSlope)
        terms = likeliest(examples, leastSlope, 1e-4);
    return {static_cast<float>(terms[0]), static_cast<float>(terms[1])};
}

} // namespace crivo::ml
