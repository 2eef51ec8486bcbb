#pragma once

#include "core/ml/models/classifier.h"

namespace crivo::ml {

/// What the voters of self-training say of some unlabelled posts.
struct VoterProbabilities {
    Positions posts;
    std::vector<Matrix> votes; ///< For each voter, a row for each post.
    int tieBreaker = -1;       ///< A position in `votes`, or none.
};

/// One round's new pseudo-labels. Posts that already have one in the dataset are skipped.
///
/// By default, each answer goes to the posts that the voters find likeliest to have it, in the proportion that people's
/// labels have. With a confidence in the options it is Santos's rule, the surest first: a quorum of voters is confident
/// of the same answer. If two answers have equal support, the tie-breaker's likeliest answer wins, provided that it is
/// one of them.
std::vector<Example> pseudoLabel(const VoterProbabilities& voters, const Dataset& dataset,
                                 const SelfTrainingOptions& options);

} // namespace crivo::ml
