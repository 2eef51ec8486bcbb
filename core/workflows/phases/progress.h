#pragma once

#include "core/workflows/phases/phase.h"

namespace crivo {

struct PhaseProgress {
    struct Person {
        MemberId annotator{};
        std::size_t given = 0;
        std::size_t labelled = 0;
        std::size_t setAside = 0;

        std::size_t done() const { return labelled + setAside; }
    };

    enum class State { Running, Tied, Complete, Closed };

    Phase phase;
    std::vector<Person> people;
    std::size_t ties = 0; ///< Its posts with a tie and no ruling. They are counted once it is complete().

    Person total() const;

    /// Whether no post is open. There may still be ties.
    bool complete() const { return total().done() == total().given; }

    /// Never after a pilot, whose few labels are there to test the codebook.
    bool awaitsRetraining() const {
        return complete() && !phase.plan.pilot && !phase.retrained && total().labelled > 0;
    }
    State state() const;

    /// Such as "Phase 2 is complete".
    QString headline() const;

    /// Text such as "phase 2 · 412 of 1,000", for the member's posts or, if they have none, for the whole phase.
    QString inWords(MemberId member) const;
};

PhaseProgress progressOf(const Project& project, const Phase& phase);

/// Like progressOf(), but it leaves the ties uncounted, and so reads no votes.
PhaseProgress workOf(const Project& project, const Phase& phase);

/// Empty if no phase is open.
std::optional<PhaseProgress> progressOfOpenPhase(const Project& project);

/// The open phase's number, if it is complete and the deep loop has not learned from it yet.
std::optional<int> phaseAwaitingRetraining(const Project& project);

/// How many of a phase's posts, or of one stratum's, turned out to be in the target class.
struct Yield {
    std::string stratum;
    std::size_t decided = 0;
    std::size_t target = 0;
    /// The target share under random sampling, from all audit posts so far of the same pool and stratum. Empty if there
    /// are too few.
    std::optional<double> atRandom;

    std::optional<double> share() const;

    /// The lift over random sampling: share() divided by `atRandom`.
    std::optional<double> gain() const;
};

struct PhaseReport : PhaseProgress {
    Yield yield;
    std::vector<Yield> strata;
    std::vector<PostKey> posts;
};

/// A report for each phase, in order.
std::vector<PhaseReport> reportPhases(const Project& project, const PostCorpus& posts);

} // namespace crivo
