#pragma once

#include <optional>

#include "core/stats/audit.h"
#include "core/stats/band.h"

namespace crivo::stats {

/// What a model, frozen before an audit's first draw, said of one post, and what people have said.
struct ModelAnswer {
    static constexpr int unknown = -1;

    int answer = 0;
    float confidence = 0;
    int truth = unknown;
    bool free = true; ///< Nobody has labelled it or been given it, so it may get a machine label.
};

struct Promise {
    double precision = 0.95; ///< Of each answer.
    double maxMissed = 0.1;  ///< The share of all target posts that get an answer that is not sought.
};

/// The risk that the `look`th test of a project's audit may take, counted from 1. The first takes 4%, and all the
/// later ones together 1%.
double riskOfLook(int look);

/// The draw whose model to certify, given which draws froze one: the latest that leaves two thirds of the audit posts
/// that could test any. It is chosen without a look at their labels.
std::optional<std::size_t> drawToCertify(const Audit& audit, const std::vector<bool>& hasModel);

/// Finds the posts on which a model's answers keep a promise.
///
/// Each answer's posts are cut at a fixed ladder of confidences, and a FaultBand bounds the errors above every rung at
/// once. Undecided audit posts count as errors.
class Certifier {
public:
    /// `target` says for each answer whether it has a target label. The audit and the verdicts must outlive this.
    Certifier(const Audit& audit, std::span<const ModelAnswer> verdicts, std::vector<bool> target);

    struct Grant {
        std::vector<std::size_t> posts; ///< Ascending.
        double precision = 0;           ///< At least.
    };
    struct Result {
        std::vector<Grant> answers;
        double missed = 0; ///< At most.
    };

    /// All its bounds hold, but for a probability of `risk`.
    Result certify(const Promise& promise, double risk) const;

    /// Whether the audit is large enough to certify anything if it met no error. That takes no look at what it did
    /// meet.
    bool canTell(const Promise& promise, double risk) const;

    /// About how many more audit posts it would take to certify anything, if they are like those so far. Nothing if no
    /// audit would do that is smaller than the pool and than 20,000 posts.
    std::optional<std::size_t> shortfall(const Promise& promise, double risk) const;

private:
    /// Of one kind of fault among a rung's posts.
    struct Faults {
        double drawn = 0; ///< In the audit.
        double known = 0; ///< Among all labelled posts, each by its presence.
    };
    /// The posts of one frame that have one answer, from one confidence up.
    struct Rung {
        float confidence = 0;
        double free = 0;
        Faults wrong;
        Faults missed;
    };
    struct Ladder {
        std::size_t frame = 0;
        int answer = 0;
        double size = 0;         ///< Each post by its presence.
        std::vector<Rung> rungs; ///< The widest first.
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
    double foreseen_ = 0; // The posts that the model takes to be sought.
};

/// The fewest audit posts that could certify an answer, with not one error among them.
std::size_t smallestAudit(const Promise& promise, double risk);

} // namespace crivo::stats
