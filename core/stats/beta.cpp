#include "core/stats/beta.h"

#include <algorithm>

#include <boost/math/special_functions/beta.hpp>

namespace crivo::stats {
namespace {

double quantile(double a, double b, double probability) {
    namespace policies = boost::math::policies;
    return boost::math::ibeta_inv(a, b, probability, policies::make_policy(policies::promote_double<false>()));
}

} // namespace

double rateAtMost(double hits, double trials, double risk) {
    return hits >= trials ? 1 : quantile(hits + 1, trials - hits, 1 - risk);
}

double rateAtLeast(double hits, double trials, double risk) {
    return 1 - rateAtMost(trials - hits, trials, risk);
}

double betaQuantile(double mean, double variance, double probability) {
    constexpr double negligible = 1e-14;
    if (mean < negligible || mean > 1 - negligible || variance < negligible)
        return std::clamp(mean, 0.0, 1.0);
    const double trials = std::max(mean * (1 - mean) / variance - 1, 1.0);
    return quantile(mean * trials, (1 - mean) * trials, probability);
}

} // namespace crivo::stats
