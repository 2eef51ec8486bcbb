#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/ensemble/combination.h"
#include "core/learn/metrics.h"

namespace crivo::ensemble {

/// How a member or the combination did on examples that were held out from it.
struct Score {
    learn::Quality quality;
    double loss = 0; ///< The mean cross-entropy.
    /// For every example of the task, in its order. A member's are calibrated, and decided for macro-F1, on their own.
    std::vector<learn::Prediction> predictions;
};

struct Round {
    double guesses = 0;         ///< How many pseudo-labels a committee had by now, on average.
    std::vector<Score> members; ///< In the order of Report::members.
    Score combined;
};

struct DimensionReport {
    /// The first is before any self-training. There is none if the task had too few examples, or only one answer.
    std::vector<Round> rounds;
    std::size_t kept = 0; ///< The round whose members the model has.
    /// Whether only the examples that were not picked were scored. With too few of those, all are.
    bool fair = false;
    Combination combination;
    Votes heldOut; ///< On each example, in the round that was kept.

    bool trained() const { return !rounds.empty(); }
};

/// All that there is to show of a trained ensemble. It can be read without the members, and so without LibTorch.
struct Report {
    std::vector<std::string> members;
    std::string encoder;                     ///< Its fingerprint, or empty.
    std::vector<std::string> notices;        ///< What people should know of the run, such as that it had no encoder.
    std::vector<DimensionReport> dimensions; ///< One for each task.

    /// Both take the folder of a model, and throw Error.
    static Report load(const std::filesystem::path& folder);
    void save(const std::filesystem::path& folder) const;
};

} // namespace crivo::ensemble
