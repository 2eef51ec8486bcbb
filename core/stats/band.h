#pragma once

#include <cstddef>
#include <vector>

namespace crivo::stats {

/// Bounds the faults among the first so many of some ordered posts, by those that an audit met among them, for every
/// length of that prefix at once.
///
/// Walking down the order, each fault is met with the audit's chance. The band fails only if the walk passes more
/// faults than the bound for k before meeting the next, for some k. That probability is computed exactly, so the many
/// prefixes cost only what they must: far less than Bonferroni's correction, since they share most of their posts.
class FaultBand {
public:
    struct Design {
        double exposure = 0; ///< The sum of the draws' chances.
        double chance = 0;   ///< The smallest of them. Taking every draw to be made of such ones errs on the safe side.
    };

    /// The band ends near `most` faults. It is tightest from a third of `focus` up to it. Neither may depend on what
    /// the audit met.
    FaultBand(Design design, double focus, double most, double risk);

    /// Infinite beyond the band's end.
    double atMost(double met) const;

private:
    std::vector<double> bounds_;
};

} // namespace crivo::stats
