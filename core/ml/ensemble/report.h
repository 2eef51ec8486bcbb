#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/ml/ensemble/combination.h"
#include "core/ml/evaluation/metrics.h"

namespace crivo::ml {

/// How a member or the combination did on examples that were held out from it.
struct HeldOutScore {
    Metrics metrics;
    double loss = 0; ///< The mean cross-entropy.
    /// For every example of the dataset, in its order. A member's are calibrated, and decided for macro-F1, on their
    /// own.
    std::vector<Prediction> predictions;
};

struct SelfTrainingRound {
    double pseudoLabels = 0;           ///< How many pseudo-labels a committee had by now, on average.
    std::vector<HeldOutScore> members; ///< In the order of Report::members.
    HeldOutScore combined;
};

struct DimensionReport {
    /// The first is before any self-training. There is none if the dataset had too few examples, or only one answer.
    std::vector<SelfTrainingRound> rounds;
    std::size_t kept = 0; ///< The round whose members the model has.
    /// Whether only the examples that were not picked were scored. With too few of those, all are.
    bool fair = false;
    Combination combination;
    Votes heldOut; ///< On each example, in the round that was kept.

    bool trained() const { return !rounds.empty(); }
};

/// All that there is to show of a trained ensemble. It can be read without the members, and so without LibTorch.
struct EnsembleReport {
    std::vector<std::string> members;
    std::string encoder;                     ///< Its fingerprint, or empty.
    std::vector<std::string> notices;        ///< What people should know of the run, such as that it had no encoder.
    std::vector<DimensionReport> dimensions; ///< One for each dataset.

    /// Both take the folder of a model, and throw Error.
    static EnsembleReport load(const std::filesystem::path& folder);
    void save(const std::filesystem::path& folder) const;
};

} // namespace crivo::ml
