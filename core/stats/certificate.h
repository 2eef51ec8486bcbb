#pragma once

#include <optional>

#include "core/stats/band.h"
#include "core/stats/error_counts.h"

namespace crivo::stats {

struct Promise {
    double precision = 0.95; ///< The least precision of each answer.
    double maxMissed = 0.1;  ///< The largest share of all target-class posts that may get a non-target answer.
};

/// A model is tested once on the audit as it is, and then at sizes that follow from that first one. Since the sizes and
/// the risks are fixed in advance, it does not matter when or how often people look at the results.
///
/// This is the number of audit posts in test `step`, counted from 0.
std::size_t sizeOfTest(std::size_t firstSize, int step);

/// The error probability allowed for test `step` of model number `model`, counted from 1. All of them add up to 5%,
/// and the first test of the first model gets most of it.
double riskOfTest(int model, int step);

/// Chooses the draw whose frozen model is to be certified: the latest one that keeps two thirds of the audit posts that
/// could test any model. The choice does not depend on their labels.
std::optional<std::size_t> drawToCertify(const Audit& audit, const std::vector<bool>& hasModel);

/// Finds the confidence thresholds above which a model's answers meet a Promise.
///
/// A FaultBand bounds each ranking's errors above every threshold at once. The bands do not depend on the Promise, so
/// the results for all promises hold together, with probability 1 - `risk` or more.
class Certifier {
public:
    /// Reads only the sizes in `design`, and none of its errors.
    Certifier(const ErrorCounts& design, double risk);

    struct Grant {
        double posts = 0;
        double precision = 0; ///< A lower bound.
    };
    struct Result {
        std::vector<Grant> answers;
        double missed = 0;             ///< An upper bound on the share of target-class posts missed.
        std::vector<float> thresholds; ///< For each ranking. Infinite where nothing is certified.

        double posts() const;
    };

    /// `counts` must have the sizes that this was made for.
    Result certify(const ErrorCounts& counts, const Promise& promise) const;

    /// Whether the audit is large enough to certify this precision if it found no error. This does not read the errors
    /// that it did find, so it is not a test.
    bool canTell(double precision) const;

private:
    struct Bands {
        std::size_t ranking = 0;
        double size = 0;
        FaultBand wrong;
        FaultBand missed;
    };

    double risk_;
    std::vector<Bands> bands_; // The largest ranking first.
};

/// The fewest audit posts that could certify an answer, with not one error among them.
std::size_t smallestAudit(double precision, double risk);

} // namespace crivo::stats
