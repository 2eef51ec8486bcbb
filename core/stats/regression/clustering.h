#pragma once

#include "core/stats/regression/influence.h"

namespace crivo::stats {

/// For each term, what clustering adds to the squared reach. It never narrows an interval.
///
/// This is the cluster-robust sandwich on the pseudo-outcomes. For few or unequal clusters, each is inflated by its
/// share of the term's information, and the t distribution has the effective number of clusters that those shares give.
/// Throws an Error that names a term which too few clusters inform.
Eigen::VectorXd clusterExcess(const DesignMatrix& design, const Solution& solution,
                              std::span<const Observation> observations, std::span<const std::uint32_t> clusterOf);

} // namespace crivo::stats
