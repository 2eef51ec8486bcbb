#pragma once

#include "core/sampling/assignment.h"
#include "core/workflows/pool/selection.h"

namespace crivo {

/// What a lead asks of a phase.
struct PhasePlan {
    std::size_t size = 500; ///< Different posts, with the audit's.
    std::string strategy = "random";
    std::vector<MemberId> annotators;
    double overlap = 0; ///< The share of the posts that go to more than one person.
    sampling::Overlap overlapKind = sampling::Overlap::Pairs;
    /// The share drawn uniformly from the whole pool, whatever the strata, the partition and the copies.
    double auditShare = 0.1;
    Selection pool;

    std::string strata;      ///< A column. Empty for none.
    bool evenStrata = false; ///< Each stratum gets as many posts, and not a share in proportion to its size.
    /// For the high and low split, by stratum. That of the empty name serves the strata that have none.
    std::map<std::string, float> thresholds;
    int partitions = 1;  ///< How many random parts the pool is cut into,
    int partition = 1;   ///< and which of them the strategy draws from.
    bool copies = false; ///< The strategy may take copies of a post that it or anyone has taken.

    /// Whether the whole phase is a uniform draw from its pool, and so all of it an audit.
    bool isUniform() const { return strategy == "random" && strata.empty() && partitions == 1; }

    bool operator==(const PhasePlan&) const = default;
};

struct Phase {
    int number = 0; ///< From 1.
    PhasePlan plan;
    bool closed = false;
    bool retrained = false; ///< The deep loop has run since it was complete.

    /// That of its strategy.
    QString title() const;
};

/// In order. Changes to them raise Topic::Documents.
std::vector<Phase> readPhases(const Project& project);

/// The last one, unless it was closed. It may be complete.
std::optional<Phase> openPhase(const Project& project);

/// The phase of each post that one gave out and did not take back.
std::map<PostKey, int> phaseOfPosts(const Project& project);

void recordPhase(Project& project, MemberId lead, const Phase& phase);
void markRetrained(Project& project, MemberId lead, int number);

/// Takes back the posts that are still open in the open phase, if there is one, and returns how many those were.
std::size_t closePhase(Project& project, MemberId lead);

/// Evens out what is left of the open phase among these people, who need not be those of its plan. A post never goes to
/// someone who has had it, so some may stay where they are. Returns how many moved.
std::size_t reassignPhase(Project& project, MemberId lead, const std::vector<MemberId>& annotators);

} // namespace crivo
