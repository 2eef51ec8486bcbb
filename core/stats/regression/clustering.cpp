#include "core/stats/regression/clustering.h"

#include <algorithm>
#include <numeric>
#include <ranges>

#include <boost/math/distributions/students_t.hpp>

namespace crivo::stats {
namespace {

/// The observations of each cluster, one cluster after another.
struct Clusters {
    std::vector<std::uint32_t> members;
    std::vector<std::size_t> starts; ///< And then the end.

    // A counting sort. The posts of cluster zero come first, and each is a cluster of its own.
    Clusters(std::span<const Observation> observations, std::span<const std::uint32_t> clusterOf)
        : members(observations.size()) {
        std::vector<std::size_t> next(std::ranges::max(clusterOf) + 2);
        for (const Observation& one : observations)
            ++next[clusterOf[one.post] + 1];
        std::partial_sum(next.begin(), next.end(), next.begin());
        starts = std::views::iota(0UZ, next[1]) | std::ranges::to<std::vector>();
        std::ranges::unique_copy(next | std::views::drop(1), std::back_inserter(starts));
        for (std::uint32_t index = 0; index < observations.size(); ++index)
            members[next[clusterOf[observations[index].post]]++] = index;
    }
};

} // namespace

Eigen::VectorXd clusterExcess(const DesignMatrix& design, const Solution& solution,
                              std::span<const Observation> observations, std::span<const std::uint32_t> clusterOf) {
    const Influence influence(design, solution);
    const Clusters clusters(observations, clusterOf);
    enum : Eigen::Index { Clustered, Unclustered, SquaredShares, OfPost, Score, Share, Columns };
    const Eigen::MatrixXd unscaling = design.unscaling();
    const Eigen::ArrayXd precision =
        (unscaling * solution.hessian.ldlt().solve(unscaling.transpose())).diagonal().cwiseInverse();
    const auto addCluster = [&](Eigen::MatrixXd& sums, std::size_t cluster, DesignMatrix::Row& row) {
        const auto sum = [&](Eigen::Index place) { return sums.col(place).array(); };
        sums.rightCols(2).setZero();
        for (std::size_t place = clusters.starts[cluster]; place < clusters.starts[cluster + 1]; ++place) {
            // A cluster's posts lie anywhere, so most of the time would go on waiting for memory.
            constexpr std::size_t ahead = 6;
            if (place + 2 * ahead < observations.size()) {
                __builtin_prefetch(&observations[clusters.members[place + 2 * ahead]]);
                design.prefetch(observations[clusters.members[place + ahead]].post);
            }
            const Observation& post = observations[clusters.members[place]];
            const double fitted = influence.read(post.post, row, sums.col(OfPost));
            const double residual = post.pseudoOutcome() - fitted;
            sum(Score) += residual * sum(OfPost);
            sum(Unclustered) += residual * residual * sum(OfPost).square();
            sum(Share) += slopeAt(influence.link(), fitted) * sum(OfPost).square() * precision;
        }
        sum(Clustered) += (sum(Score) / (1 - sum(Share)).max(1e-3)).square();
        sum(SquaredShares) += sum(Share).square();
    };
    const std::size_t count = clusters.starts.size() - 1;
    const std::size_t clustersPerCore = postsPerCore * count / observations.size() + 1;
    const Eigen::MatrixXd sums = sumInParallel(count, design.terms(), Columns, addCluster, clustersPerCore);

    Eigen::VectorXd excess(design.terms());
    for (Eigen::Index term = design.terms(); term-- > 0;) {
        const double freedom = 1 / sums(term, SquaredShares) - 1;
        if (freedom < 2)
            throw Error(Message::tr("“%1” rests on too few authors or threads to allow for clusters. Leave it out, or "
                                    "do not cluster.")
                            .arg(design.name(term)));
        const double t = quantile(boost::math::students_t(freedom), upperTail);
        excess[term] =
            std::max(0.0, t * t * sums(term, Clustered) - upperNormal * upperNormal * sums(term, Unclustered));
    }
    return excess;
}

} // namespace crivo::stats
