#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/ml/ensemble/member.h"
#include "core/ml/ensemble/report.h"

namespace crivo::ml {

/// For each type of member, the copies whose mean is its vote.
using Copies = std::vector<std::vector<std::unique_ptr<Member>>>;

struct TrainedDimension {
    Copies copies;
    DimensionReport report;
};

/// Trains one dimension. Its examples are dealt into folds, and each fold is held out from one committee of members.
/// Every committee self-trains on its own, so that no label reaches the members that it tests, even by way of a
/// pseudo-label. Together they give a held-out vote on every example, by which members are weighed and rounds judged.
///
/// `unlabelled` is in random order, and stands for `unlabelledTotal` posts. Too small a dataset gives an empty result.
TrainedDimension trainCommittees(const Pool& pool, const Dataset& dataset, const Positions& unlabelled,
                                 std::size_t unlabelledTotal, std::span<const MemberType> types,
                                 const MemberSetup& setup, const Progress& progress);

/// The fold of each example. Folds have like shares of each answer, and copies of a text stay together.
std::vector<int> dealFolds(std::span<const std::string> texts, std::span<const Example> examples, int folds,
                           std::uint64_t seed);

/// The mean of votes on the same posts, leaving out those that abstain.
Matrix meanVote(std::span<const Matrix> votes);

} // namespace crivo::ml
