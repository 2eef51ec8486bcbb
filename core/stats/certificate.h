#pragma once

#include <optional>

#include "core/stats/audit.h"
#include "core/stats/band.h"

namespace crivo::stats {

/// The prediction for one post by a model that was frozen before an audit's first draw, and the post's gold answer.
struct ModelAnswer {
    static constexpr int unknown = -1;

    int answer = 0;
    float confidence = 0;
    int truth = unknown;
    bool free = true; ///< Nobody has labelled it or been given it, so it may get a machine label.
};

struct Promise {
    double precision = 0.95; ///< The least precision of each answer.
    double maxMissed = 0.1;  ///< The largest share of all target-class posts that may get a non-target answer.
};

/// The error probability allowed for test number `look` of a project's audit, counted from 1 (alpha spending). The
/// first test gets 4%, and all later ones together get 1%.
double riskOfLook(int look);

/// Chooses the draw whose frozen model is to be certified: the latest one that keeps two thirds of the audit posts that
/// could test any model. The choice does not depend on their labels.
std::optional<std::size_t> drawToCertify(const Audit& audit, const std::vector<bool>& hasModel);

/// Finds the posts on which a model's answers meet a Promise.
///
/// Each answer's posts are cut at a fixed list of confidence thresholds, and a FaultBand bounds the errors above every
/// threshold at once. Undecided audit posts count as errors.
class Certifier {
public:
    /// `target` says for each answer whether it has a target label. The audit and the verdicts must outlive this.
    Certifier(const Audit& audit, std::span<const ModelAnswer> verdicts, std::vector<bool> target);

    struct Grant {
        std::vector<std::size_t> posts; ///< Ascending.
        double precision = 0;           ///< A lower bound.
    };
    struct Result {
        std::vector<Grant> answers;
        double missed = 0; ///< An upper bound on the share of target-class posts missed.
    };

    /// The result's bounds hold jointly with probability 1 - `risk` or more.
    Result certify(const Promise& promise, double risk) const;

    /// Whether the audit is large enough to certify anything if it found no error. This does not read the errors that
    /// it did find, so it does not count as a test.
    bool canTell(const Promise& promise, double risk) const;

    /// About how many more audit posts it would take to certify anything, if they are like those so far. Empty if it
    /// would take more than all the free posts, or more than 20,000.
    std::optional<std::size_t> shortfall(const Promise& promise, double risk) const;

private:
    /// Counts of one kind of fault among a rung's posts.
    struct Faults {
        double drawn = 0; ///< In the audit.
        double known = 0; ///< Among all labelled posts, each weighted by Audit::presence().
    };
    /// The posts of one frame that have one answer, at or above a confidence threshold.
    struct Rung {
        float confidence = 0;
        double free = 0;
        Faults wrong;
        Faults missed;
    };
    struct Ladder {
        std::size_t frame = 0;
        int answer = 0;
        double size = 0;         ///< The posts, each weighted by Audit::presence().
        std::vector<Rung> rungs; ///< The lowest threshold first.
    };
    struct Frame {
        double size = 0;
        double drawn = 0;
        Faults target;
    };
    struct Step {
        const Ladder* ladder = nullptr;
        const Rung* rung = nullptr;
        double wrong = 0;
        double missed = 0; ///< As a share of all target posts.
    };

    void buildLadders();
    void tally(std::size_t post, bool drawn);
    bool isEligible(std::size_t post) const;
    double targetAtLeast(double risk, double growth) const;
    double shareOfRisk(const Ladder& ladder) const;
    FaultBand bandOf(const Ladder& ladder, double focus, const Promise& promise, double risk, double growth) const;
    std::optional<Step> widestStep(const Ladder& ladder, const Promise& promise, double capLeft, double target,
                                   double risk, double growth) const;
    std::vector<Step> climb(const Promise& promise, double risk, double growth) const;

    const Audit& audit_;
    std::span<const ModelAnswer> verdicts_;
    std::vector<bool> target_;
    std::vector<Ladder> ladders_; // By frame, and then by answer.
    std::vector<Frame> frames_;
    double found_ = 0;
    double foreseen_ = 0; // The posts outside the audit that the model puts in the target class.
};

/// The fewest audit posts that could certify an answer, with not one error among them.
std::size_t smallestAudit(const Promise& promise, double risk);

} // namespace crivo::stats
