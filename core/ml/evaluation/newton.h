#pragma once

#include <algorithm>
#include <cmath>

#include <Eigen/Cholesky>

// Newton's method for the small regressions that calibrate and combine models. `Size` is the number of parameters, or
// Eigen::Dynamic.

namespace crivo::ml {

template <int Size>
using Coefficients = Eigen::Matrix<double, Size, 1>;

inline constexpr double unbounded = -1e300;

/// An independent normal prior on each coefficient, with a lower bound.
template <int Size>
struct NormalPrior {
    Coefficients<Size> mean;
    Coefficients<Size> precision;
    Coefficients<Size> least;
};

/// The derivatives of a loss at some coefficients.
template <int Size>
struct Derivatives {
    const Coefficients<Size>& at;
    Coefficients<Size> gradient;
    Eigen::Matrix<double, Size, Size> hessian;

    /// Adds the log-loss of one example of a logistic regression.
    void addLogistic(const Coefficients<Size>& inputs, bool positive) {
        const double p = 1 / (1 + std::exp(-at.dot(inputs)));
        gradient += (p - (positive ? 1 : 0)) * inputs;
        hessian.noalias() += p * (1 - p) * inputs * inputs.transpose();
    }

    /// The Newton step. If that breaks a bound, coordinate descent finds the best step that does not.
    Coefficients<Size> step(const Coefficients<Size>& least) const {
        Coefficients<Size> best = -hessian.llt().solve(gradient);
        const bool allowed = ((at + best).array() >= least.array()).all();
        for (int sweep = 0; !allowed && sweep < 200; ++sweep)
            for (Eigen::Index i = 0; i < best.size(); ++i)
                best[i] =
                    std::max(least[i] - at[i], best[i] - (gradient[i] + hessian.col(i).dot(best)) / hessian(i, i));
        return best;
    }
};

/// The most probable coefficients. `addLoss(derivatives)` adds the negative log-likelihood of the data.
template <int Size, class AddLoss>
Coefficients<Size> fitByNewton(const NormalPrior<Size>& prior, double tolerance, AddLoss addLoss) {
    Coefficients<Size> fitted = prior.mean;
    Coefficients<Size> lastStep = Coefficients<Size>::Zero(fitted.size());
    double longest = 1;
    for (int iteration = 0; iteration < 50; ++iteration) {
        Derivatives<Size> loss{fitted, prior.precision.cwiseProduct(fitted - prior.mean), prior.precision.asDiagonal()};
        addLoss(loss);
        const Coefficients<Size> step = loss.step(prior.least);
        // A full step overshoots where the loss is flat. So steps are limited, and more so after each that turns back.
        if (step.dot(lastStep) < 0)
            longest /= 2;
        fitted += step / std::max(1.0, step.norm() / longest);
        if (step.norm() < tolerance)
            break;
        lastStep = step;
    }
    return fitted;
}

} // namespace crivo::ml
