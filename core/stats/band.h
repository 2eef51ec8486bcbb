#pragma once

#include <cstddef>
#include <vector>

namespace crivo::stats {

/// A simultaneous upper confidence bound on the number of faults in every prefix of a list of posts, computed from the
/// faults that an audit found in that prefix.
///
/// The audit finds each fault with its inclusion probability. The band fails only if, for some k, the list has more
/// faults than the bound for k before the audit finds fault k + 1. That probability is computed exactly. Prefixes share
/// most of their posts, so the band is far tighter than Bonferroni's correction. Beyond a few hundred faults found, the
/// exact sum would be slow, and the band goes on as a few straight lines that Ville's inequality bounds.
class FaultBand {
public:
    struct Design {
        double exposure = 0; ///< The sum of the draws' inclusion probabilities.
        /// Their mean, weighted by itself. Equal draws with this chance have the same variance as the real ones, and
        /// no smaller a Chernoff bound on finding too few faults.
        double chance = 0;
    };

    /// The band ends near `most` faults, and is tightest between `focus` / 3 and `focus` faults. Neither argument may
    /// depend on what the audit found.
    FaultBand(Design design, double focus, double most, double risk);

    /// The upper bound on the faults in a prefix where the audit found `met`. Infinite beyond the band's end.
    double atMost(double met) const;

private:
    struct Line {
        double intercept = 0;
        double slope = 0;
    };

    void addLines(Design design, double risk);

    std::vector<double> bounds_;
    std::vector<Line> lines_;
};

} // namespace crivo::stats
