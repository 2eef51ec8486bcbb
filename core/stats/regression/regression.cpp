#include "core/stats/regression/regression.h"

#include <algorithm>

#include "core/ml/evaluation/newton.h"
#include "core/stats/regression/estimability.h"
#include "core/stats/regression/intervals.h"
#include "core/stats/regression/observations.h"

namespace crivo::stats {
namespace {

/// Adds the derivatives of the squared error, or of the log-loss, of the pseudo-outcomes. A pseudo-outcome may lie
/// outside 0 and 1, but both losses stay convex.
void addLoss(ml::Derivatives<Eigen::Dynamic>& loss, const DesignMatrix& design,
             std::span<const Observation> observations, Link link) {
    const Eigen::Index terms = design.terms();
    const auto add = [&](Eigen::MatrixXd& sum, std::size_t index, DesignMatrix::Row& row) {
        design.read(observations[index].post, row);
        const double mean = meanAt(link, dot(row, loss.at));
        const double residual = mean - observations[index].pseudoOutcome();
        for (std::size_t place = 0; place < row.size(); ++place) {
            double* column = sum.col(row[place].term).data();
            const double weighted = slopeAt(link, mean) * row[place].value;
            for (const auto [term, value] : std::span(row).first(place + 1))
                column[term] += weighted * value;
            column[terms] += residual * row[place].value;
        }
    };
    const Eigen::MatrixXd sums = sumInParallel(observations.size(), terms + 1, terms, add);
    loss.hessian += Eigen::MatrixXd(sums.topRows(terms).selfadjointView<Eigen::Upper>());
    loss.gradient += sums.row(terms).transpose();
}

Solution solveLinear(const DesignMatrix& design, std::span<const Observation> observations) {
    const Eigen::VectorXd zero = Eigen::VectorXd::Zero(design.terms());
    ml::Derivatives<Eigen::Dynamic> loss{zero, zero, Eigen::MatrixXd::Zero(design.terms(), design.terms())};
    addLoss(loss, design, observations, Link::Identity);
    requireIndependentTerms(design, loss.hessian);
    return {Link::Identity, -loss.hessian.llt().solve(loss.gradient), loss.hessian};
}

/// The logistic coefficients that a linear fit suggests.
Eigen::VectorXd logisticStart(const Solution& linear) {
    const double share =
        std::clamp(linear.hessian.row(0).dot(linear.coefficients) / linear.hessian(0, 0), 1e-4, 0.9999);
    Eigen::VectorXd start = linear.coefficients;
    start[0] -= share;
    start = (start / (share * (1 - share))).cwiseMax(-1).cwiseMin(1);
    start[0] += std::log(share / (1 - share));
    return start;
}

Solution solveLogistic(const DesignMatrix& design, std::span<const Observation> observations, const Solution& linear,
                       const Progress& progress) {
    constexpr double tolerance = 1e-4; // Newton's method converges quadratically, so the error is about its square.
    const ml::NormalPrior<Eigen::Dynamic> flat{logisticStart(linear), Eigen::VectorXd::Zero(design.terms()),
                                               Eigen::VectorXd::Constant(design.terms(), ml::unbounded)};
    Solution solution;
    Eigen::VectorXd moved;
    bool converged = false;
    int iterations = 0;
    solution.coefficients = ml::fitByNewton(flat, tolerance, [&](ml::Derivatives<Eigen::Dynamic>& loss) {
        progress(1 - 0.7 / ++iterations);
        if (loss.at.allFinite())
            moved = (loss.at - flat.mean).cwiseAbs();
        addLoss(loss, design, observations, Link::Logit);
        solution.hessian = loss.hessian;
        converged = loss.step(flat.least).norm() < tolerance && loss.hessian.llt().info() == Eigen::Success;
    });
    if (converged)
        return solution;
    Eigen::Index runaway = 0;
    moved[0] = 0;
    moved.maxCoeff(&runaway);
    throw Error(
        Message::tr("The coefficient of “%1” grows without limit: the labelled posts are too few, or the columns "
                    "separate them (separation). Draw a larger audit, use fewer columns, or use a linear "
                    "regression.")
            .arg(design.name(runaway)));
}

SampleSizes sizesOf(std::span<const Observation> observations, std::span<const std::uint32_t> clusterOf) {
    SampleSizes sizes{.posts = std::ssize(observations)};
    std::vector<bool> seen(clusterOf.empty() ? 0 : std::ranges::max(clusterOf) + 1);
    for (const Observation& one : observations) {
        sizes.audited += one.auditWeight > 0 ? 1 : 0;
        sizes.assisted += one.knowledge == Knowledge::Assisted && one.weight() > 0 ? 1 : 0;
        if (one.open())
            ++(one.weight() > 0 ? sizes.undecided : sizes.free);
        if (!clusterOf.empty() && (clusterOf[one.post] == 0 || !seen[clusterOf[one.post]])) {
            seen[clusterOf[one.post]] = true;
            ++sizes.clusters;
        }
    }
    return sizes;
}

} // namespace

double Reach::total() const {
    return undecided + std::max(floor, std::hypot(audit, anchoring, corpus));
}

RegressionFit fitRegression(const RegressionData& data, const LabelSample& labels, Link link,
                            const Progress& progress) {
    const DesignMatrix design(data);
    std::vector<Observation> observations = observe(data.posts, labels, design);
    requireLabels(data.predictors, labels.audit, observations, link);
    progress(0.2);
    Solution solution = solveLinear(design, observations);
    if (link == Link::Logit)
        solution = solveLogistic(design, observations, solution, progress);
    return {termsWithIntervals(design, observations, solution, labels.evidence, data.clusterOf),
            sizesOf(observations, data.clusterOf), std::move(observations)};
}

std::optional<std::int64_t> auditNeeded(const Term& term, const SampleSizes& sample, double margin) {
    if (std::max(term.below.total(), term.above.total()) <= margin)
        return 0;
    // The present variance is itself an estimate. This much slack makes the forecast come true four times in five.
    constexpr double slack = 1.25;
    double growth = 1; // How many times too large the audit's variance is.
    for (const Reach& reach : {term.below, term.above}) {
        const double room = margin - reach.undecided;
        const double fixed = std::hypot(reach.anchoring, reach.corpus);
        if (room <= std::max(fixed, reach.floor))
            return std::nullopt;
        growth = std::max(growth, slack * reach.audit * reach.audit / (room * room - fixed * fixed));
    }
    // The variance of a sample of n from a pool of N is proportional to 1/n - 1/N.
    const auto audited = static_cast<double>(sample.audited);
    const double pool = audited + static_cast<double>(sample.free);
    return audited > 0 ? std::llround(1 / (1 / pool + (1 / audited - 1 / pool) / growth) - audited) : 0;
}

} // namespace crivo::stats
