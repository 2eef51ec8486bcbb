#include "core/ml/models/hyperplane.h"

#include <algorithm>
#include <cmath>

namespace crivo::ml {
namespace {

constexpr int mostPasses = 300;
constexpr double tolerance = 0.05; ///< In the units of a margin.

struct Step {
    double dual = 0;
    double violation = 0; ///< How far the example was from its optimum.
};

Step hingeStep(double dual, double margin, double length, double cost) {
    const double gradient = margin - 1 + dual / (2 * cost);
    return {std::max(0.0, dual - gradient / (length + 1 / (2 * cost))), dual == 0 ? -gradient : std::abs(gradient)};
}

/// Solves length (z − dual) + margin + logit(z / cost) = 0. Newton's method works on the half of the range that holds
/// the root, where the function is concave, so only a step from above can overshoot.
Step logisticStep(double dual, double margin, double length, double cost) {
    const bool upper = length * (cost / 2 - dual) + margin < 0;
    const double from = std::max(upper ? cost - dual : dual, cost * 1e-12);
    const double offset = upper ? -margin : margin;
    double z = std::min(from, cost / 2);
    double violation = 0;
    for (int iteration = 0; iteration < 20; ++iteration) {
        const double gradient = length * (z - from) + offset + std::log(float(z / (cost - z)));
        // An example whose dual is tiny cannot move the model, however wrong that dual is.
        const double step = gradient / (length + cost / (z * (cost - z)));
        violation = std::max(violation, std::abs(step) * length + std::abs(z - from) * length);
        z = std::max(z - step, z / 10);
        if (std::abs(gradient) < 0.3)
            break;
    }
    return {upper ? cost - z : z, violation};
}

} // namespace

void Hyperplane::fit(const SparseMatrix& rows, std::span<const int> labels, int label, std::span<const float> costs,
                     Loss loss, const Setup& setup) {
    const auto sign = [&](std::size_t i) { return labels[i] == label ? 1.0 : -1.0; };
    const auto move = [&](std::size_t i, double by) {
        addTo(weights_, rows[i], static_cast<float>(by * sign(i)));
        bias_ += static_cast<float>(by * sign(i));
    };

    duals_.resize(rows.size());
    weights_.assign(rows.width(), 0);
    bias_ = 0;
    std::vector<float> lengths(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (loss == Loss::Logistic)
            duals_[i] = std::clamp(duals_[i], costs[i] * 1e-8, costs[i] * (1 - 1e-8));
        move(i, duals_[i]);
        lengths[i] = squaredLength(rows[i]) + 1;
    }

    // Most examples settle at once. Passes skip those, until the others have settled too and all are checked again.
    Random random = setup.random();
    Positions active;
    for (int pass = 0; pass < mostPasses; ++pass) {
        setup.poll();
        const bool everyone = active.empty() || pass % 10 == 0;
        if (everyone)
            active = firstPositions(rows.size());
        std::ranges::shuffle(active, random);
        double worst = 0;
        std::erase_if(active, [&](std::size_t i) {
            const double lead = sign(i) * margin(rows[i]);
            const Step step =
                (loss == Loss::Logistic ? logisticStep : hingeStep)(duals_[i], lead, lengths[i], costs[i]);
            if (step.dual != duals_[i])
                move(i, step.dual - duals_[i]);
            duals_[i] = step.dual;
            worst = std::max(worst, step.violation);
            return step.violation < -0.1;
        });
        if (worst < tolerance && everyone)
            break;
        if (worst < tolerance)
            active.clear();
    }
}

} // namespace crivo::ml
