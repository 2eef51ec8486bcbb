#pragma once

#include "core/ml/ensemble/combination.h"
#include "core/ml/evaluation/metrics.h"

namespace crivo::ml {

/// The held-out scores after a round. A member's are of its own votes, once calibrated and decided for macro-F1.
struct SelfTrainingRound {
    double pseudoLabels = 0;      ///< How many a committee had by now, on average.
    std::vector<Metrics> members; ///< In the order of EnsembleReport::members.
    Metrics combined;
};

/// How the training of an ensemble went.
struct EnsembleReport {
    std::vector<std::string> members;
    std::vector<std::string> notices; ///< What people should know of the run, such as that it had no encoder.
    /// The first is before any self-training. There is none if the dataset had too few examples, or only one answer.
    std::vector<SelfTrainingRound> rounds;
    std::size_t kept = 0; ///< The round whose members the ensemble has. The rest is of that round.
    Combination combination;
    Votes heldOutVotes;  ///< Of each member, on each example.
    Predictions heldOut; ///< Of the combination, likewise.
};

} // namespace crivo::ml
