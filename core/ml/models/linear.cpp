#include "core/ml/models/linear.h"

#include <algorithm>
#include <cmath>

#include "core/ml/models/classifier.h"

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

class Linear final : public VectorModel {
public:
    Linear(const Setup& setup, Loss loss) : setup_(setup), loss_(loss), planes_(setup.labels == 2 ? 1 : setup.labels) {}

    void fit(const Examples& examples, const Hyperparameters& parameters) override {
        std::vector<float> costs = examples.weights(setup_.labels, isOn(parameters, "balanced"));
        for (float& cost : costs)
            cost *= static_cast<float>(parameters.at("C"));
        // A fit with laxer settings is a worse start than none.
        if (parameters.at("C") < std::exchange(lastCost_, parameters.at("C")))
            std::ranges::fill(planes_, Hyperplane());
        totals_ = countLabels(examples.labels, setup_.labels);
        for (int label = firstLabel(); label < setup_.labels; ++label)
            if (totals_[label] > 0)
                planes_[label - firstLabel()].fit(examples, label, costs, loss_, setup_);
    }

    Predictions predict(const SparseMatrix& rows) const override {
        Matrix scores(rows.size(), setup_.labels);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (int label = firstLabel(); label < setup_.labels; ++label) {
                const float margin = totals_[label] > 0 ? planes_[label - firstLabel()].margin(rows[row]) : -60;
                // With many labels, each one's probability against the rest, scaled to a sum of 1.
                scores[row][label] = firstLabel() == 1 ? margin : -std::log1p(std::exp(std::min(-margin, 60.0F)));
            }
        }
        return fromScores(std::move(scores));
    }

    void transfer(Archive& archive) override { archive(planes_, totals_); }

private:
    int firstLabel() const { return setup_.labels == 2 ? 1 : 0; }

    const Setup& setup_;
    Loss loss_;
    std::vector<Hyperplane> planes_;
    std::vector<int> totals_;
    double lastCost_ = 0;
};

} // namespace

void Hyperplane::fit(const Examples& examples, int label, std::span<const float> costs, Loss loss, const Setup& setup) {
    const SparseMatrix& rows = examples.rows;
    const auto sign = [&](std::size_t i) { return examples.labels[i] == label ? 1.0 : -1.0; };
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

std::unique_ptr<VectorModel> makeLogisticRegression(const Setup& setup) {
    return std::make_unique<Linear>(setup, Loss::Logistic);
}

std::unique_ptr<VectorModel> makeSvm(const Setup& setup) {
    return std::make_unique<Linear>(setup, Loss::SquaredHinge);
}

} // namespace crivo::ml
