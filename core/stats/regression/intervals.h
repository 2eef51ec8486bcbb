#pragma once

#include "core/stats/regression/influence.h"

namespace crivo::stats {

/// Each term in its own units, with a 95% interval. `clusterOf` is that of RegressionData. Throws an Error that names
/// a term which too few clusters inform.
std::vector<Term> termsWithIntervals(const DesignMatrix& design, std::span<const Observation> observations,
                                     const Solution& solution, const Evidence& evidence,
                                     std::span<const std::uint32_t> clusterOf);

} // namespace crivo::stats
