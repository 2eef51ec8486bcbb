#pragma once

#include "core/ml/ensemble/report.h"
#include "core/ml/pipeline/pipeline_spec.h"

namespace crivo::ml {

/// For each member of an ensemble, the trained copies whose mean is its vote.
using MemberCopies = std::vector<std::vector<std::unique_ptr<Classifier>>>;

/// Trains the members, and adds the scores and the combination to `report`. Returns nothing if the examples are all in
/// one group.
///
/// Each fold of the examples is held out from one committee, which has a copy of every member. Every committee
/// self-trains on its own, so that no label reaches the members that it tests, even through a pseudo-label. Together
/// they give a held-out vote on every example, by which the members are weighed and the rounds are judged.
MemberCopies trainCommittees(const Dataset& dataset, std::span<const PipelineSpec> members, const Setup& setup,
                             EnsembleReport& report);

/// The mean of votes on the same posts, leaving out those that abstain.
Matrix meanVote(std::span<const Matrix> votes);

} // namespace crivo::ml
