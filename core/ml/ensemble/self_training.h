#pragma once

#include "core/ml/models/classifier.h"

namespace crivo::ml {

/// What the voters of self-training say of some unlabelled posts.
struct VoterProbabilities {
    Positions posts;
    std::vector<Matrix> votes; ///< For each voter, a row for each post.
    int tieBreaker = -1;       ///< A position in `votes`, or none.
};

/// One round's new pseudo-labels, the surest first, by Santos's rule: a quorum of voters is confident of the same
/// answer. If two answers have equal support, the tie-breaker's likeliest answer wins, provided that it is one of them.
/// Posts that already have a pseudo-label in the dataset are skipped.
std::vector<Example> pseudoLabel(const VoterProbabilities& voters, const Dataset& dataset,
                                 const SelfTrainingOptions& options);

} // namespace crivo::ml
