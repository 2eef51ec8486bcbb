#pragma once

#include <span>
#include <vector>

#include "core/ml/ensemble/member.h"

namespace crivo::ml {

/// What the voters of self-training say of some unlabelled posts.
struct VoterProbabilities {
    Positions posts;
    std::vector<Matrix> votes; ///< For each voter, a row for each post.
    int tieBreaker = -1;       ///< A position in `votes`, or none.
};

/// One round's new pseudo-labels, the surest first, by Santos's rule: a quorum of voters is confident of the same
/// answer. If two answers have equal support, the tie-breaker's likeliest answer wins, provided that it is one of them.
///
/// Under Kind::Multi a voter is as confident as it is of its least certain label. Posts that the dataset already has a
/// guess for are passed over.
std::vector<Example> pseudoLabel(const VoterProbabilities& postVotes, Kind kind, const MemberLesson& dataset,
                                 const SelfTrainingOptions& options);

} // namespace crivo::ml
