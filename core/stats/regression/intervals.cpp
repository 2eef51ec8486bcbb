#include "core/stats/regression/intervals.h"

#include <algorithm>

#include "core/stats/beta.h"
#include "core/stats/regression/clustering.h"

// The posts of positive influence and those of negative influence are the two *sides* of a term: for a group, that
// group and the one that it is compared with. Each side's share of the label gets a beta interval, which stays valid
// with few positives, and the two are combined by adding squared distances (the method of variance estimates recovery).

namespace crivo::stats {
namespace {

/// The sums over one side's posts. Each post is weighted by the size of its influence.
// NOLINTNEXTLINE(readability-enum-initial-value): the last few are three apart
enum Sum : Eigen::Index {
    Mass,
    Fitted,      ///< Of the regression's means.
    PoolMass,    ///< The part of the mass that the audit estimates.
    Predicted,   ///< Of the predictions for that part.
    StepSquares, ///< These two give the typical change that one audit post's label makes.
    StepCubes,   //
    Residuals,   ///< The variance between corpora.
    Census,      ///< From here on there are three of each: with undecided posts as no, as guessed, and as yes.
    Correction = Census + 3,
    Variance = Correction + 3,
    SumCount = Variance + 3,
};

/// What undecided posts are taken to be.
enum class Assumption { No, Guess, Yes };

class Side {
public:
    /// `anchoring` is how many positives the answers under a suggestion may hide, relative to the estimate.
    Side(Eigen::VectorXd sums, Interval anchoring, Link link)
        : sums_(std::move(sums)), anchoring_(anchoring), link_(link) {}

    double residuals() const { return std::max(0.0, sums_[Residuals]); }

    /// How far the coefficient moves if the side has as many (Yes) or as few (No) positives as it plausibly can.
    Reach reach(Assumption extreme) const {
        const double worst = distanceTo(at(Census, extreme) + inPool(extreme));
        return {worst, std::max(0.0, distanceTo(at(Census, extreme) + poolBound(extreme)) - worst),
                distanceTo(estimate() + (extreme == Assumption::Yes ? anchoring_.high : anchoring_.low))};
    }

private:
    double at(Sum sum, Assumption assumed) const {
        return sums_[static_cast<Eigen::Index>(sum) + std::to_underlying(assumed)];
    }

    double inPool(Assumption assumed) const {
        return std::clamp(sums_[Predicted] + at(Correction, assumed), 0.0, sums_[PoolMass]);
    }

    double estimate() const { return at(Census, Assumption::Guess) + inPool(Assumption::Guess); }

    /// A beta quantile that supposes one more audit post. With few positives that post is wholly adverse, as in Clopper
    /// and Pearson's interval. With many it is half adverse, as in Jeffreys's.
    double poolBound(Assumption extreme) const {
        if (sums_[StepSquares] <= 0)
            return inPool(extreme);
        const double step = sums_[StepCubes] / sums_[StepSquares];
        const double variance = at(Variance, extreme);
        const double adverse = 0.5 + 0.5 * step * step / (step * step + variance);
        const double yes = extreme == Assumption::Yes ? adverse : 1 - adverse;
        const double mass = sums_[PoolMass] + step;
        const double mean = (inPool(extreme) + yes * step) / mass;
        const double added = step * step * (yes * (1 - mean) * (1 - mean) + (1 - yes) * mean * mean);
        const double bound = sums_[PoolMass] * betaQuantile(mean, (variance + added) / (mass * mass),
                                                            extreme == Assumption::Yes ? upperTail : 1 - upperTail);
        return extreme == Assumption::Yes ? std::max(bound, inPool(extreme)) : std::min(bound, inPool(extreme));
    }

    /// How far the coefficient moves if the side's positives add up to `total`. For a group this is exact.
    double distanceTo(double total) const {
        const double change = total - estimate();
        const double yes = std::max(estimate(), sums_[Fitted]);
        const double no = sums_[Mass] - std::min(estimate(), sums_[Fitted]);
        if (link_ == Link::Identity || yes <= 0 || no <= 0)
            return std::abs(change);
        const auto logGrowth = [](double relative) { return std::log(std::max(1 + relative, 1e-6)); };
        return std::abs(logGrowth(change / yes) - logGrowth(-change / no)) * yes * no / (yes + no);
    }

    Eigen::VectorXd sums_;
    Interval anchoring_;
    Link link_;
};

/// Adds a post to `sums`, which have a row for each side. Their last column holds the sizes of its influence.
void addToSides(Eigen::MatrixXd& sums, const Observation& post, double fitted) {
    const auto size = sums.col(SumCount).array();
    const auto sum = [&](Eigen::Index place) { return sums.col(place).array(); };
    const double step = post.exposure > 0 ? post.finiteCorrection / post.exposure : 0;
    sum(Mass) += size;
    sum(Fitted) += fitted * size;
    sum(PoolMass) += static_cast<double>(post.presence) * size;
    sum(Predicted) += static_cast<double>(post.presence) * post.prediction * size;
    sum(StepSquares) += post.presence * step * size.square();
    sum(StepCubes) += post.presence * step * step * size.cube();
    // A label equals its own square, so its squared residual is linear in it and has an unbiased estimate.
    sum(Residuals) += (post.pseudoOutcome() * (1 - 2 * fitted) + fitted * fitted) * size.square();
    if (post.weight() == 0)
        return;
    const std::array<double, 3> labels{post.open() ? 0 : post.label, post.label, post.open() ? 1 : post.label};
    for (const auto [assumed, label] : std::views::zip(std::array<Eigen::Index, 3>{0, 1, 2}, labels)) {
        const double correction = post.auditWeight * (label - post.prediction);
        sum(Census + assumed) += (1.0 - post.presence) * label * size;
        sum(Correction + assumed) += correction * size;
        sum(Variance + assumed) += post.finiteCorrection * correction * correction * size.square();
    }
}

/// A row for each term's positive side, and then one for each negative side.
Eigen::MatrixXd sumSides(const Influence& influence, std::span<const Observation> observations) {
    const Eigen::Index terms = influence.terms();
    return sumInParallel(observations.size(), 2 * terms, SumCount + 1,
                         [&](Eigen::MatrixXd& sums, std::size_t index, DesignMatrix::Row& row) {
                             auto sizes = sums.col(SumCount);
                             const double fitted = influence.read(observations[index].post, row, sizes.head(terms));
                             sizes.tail(terms) = -sizes.head(terms);
                             sizes = sizes.cwiseMax(0);
                             addToSides(sums, observations[index], fitted);
                         });
}

/// For each side, in the order of sumSides(), how far its answers under a suggestion may be from their guessed labels.
std::vector<Interval> anchoringOfSides(const Influence& influence, std::span<const Observation> observations,
                                       const Evidence& evidence) {
    const auto assisted =
        observations |
        std::views::filter([](const Observation& post) { return post.knowledge == Knowledge::Assisted; }) |
        std::ranges::to<std::vector>();
    Eigen::MatrixXd influences(influence.terms(), assisted.size());
    std::vector<AssistedAnswer> answers;
    DesignMatrix::Row row;
    for (const Observation& post : assisted) {
        influence.read(post.post, row, influences.col(std::ssize(answers)));
        answers.push_back(evidence.assisted.at(post.post));
    }
    const AnchoringCheck check(evidence.blind);
    std::vector<Interval> ranges;
    for (const double sign : {1, -1}) {
        for (const auto& ofTerm : influences.rowwise()) {
            double guessed = 0;
            for (std::size_t place = 0; place < answers.size(); ++place) {
                answers[place].weight = std::max(0.0, sign * ofTerm[place]) * assisted[place].weight();
                guessed += answers[place].weight * (assisted[place].label - (answers[place].yes ? 1.0 : 0.0));
            }
            const Interval correction = check.correction(answers);
            ranges.push_back({0, std::min(0.0, correction.low - guessed), std::max(0.0, correction.high - guessed)});
        }
    }
    return ranges;
}

Reach combined(const Reach& one, const Reach& other, double corpus, double floor) {
    return {one.undecided + other.undecided, std::hypot(one.audit, other.audit),
            std::hypot(one.anchoring, other.anchoring), corpus, floor};
}

} // namespace

std::vector<Term> termsWithIntervals(const DesignMatrix& design, std::span<const Observation> observations,
                                     const Solution& solution, const Evidence& evidence,
                                     std::span<const std::uint32_t> clusterOf) {
    const Influence influence(design, solution);
    const Eigen::MatrixXd sums = sumSides(influence, observations);
    const std::vector<Interval> anchoring = anchoringOfSides(influence, observations, evidence);
    Eigen::VectorXd excess = Eigen::VectorXd::Zero(design.terms());
    if (!clusterOf.empty())
        excess = clusterExcess(design, solution, observations, clusterOf);

    const Eigen::VectorXd estimates = design.unscaling() * solution.coefficients;
    std::vector<Term> terms;
    for (Eigen::Index term = 0; term < design.terms(); ++term) {
        const Side positive(sums.row(term), anchoring[term], solution.link);
        const Side negative(sums.row(design.terms() + term), anchoring[design.terms() + term], solution.link);
        const double floor = upperNormal * std::sqrt(positive.residuals() + negative.residuals());
        const double corpus = clusterOf.empty() ? 0 : std::sqrt(floor * floor + excess[term]);
        const Reach below = combined(positive.reach(Assumption::No), negative.reach(Assumption::Yes), corpus, floor);
        const Reach above = combined(positive.reach(Assumption::Yes), negative.reach(Assumption::No), corpus, floor);
        const double estimate = estimates[term];
        terms.push_back(
            {design.name(term), {estimate, estimate - below.total(), estimate + above.total()}, below, above});
    }
    return terms;
}

} // namespace crivo::stats
