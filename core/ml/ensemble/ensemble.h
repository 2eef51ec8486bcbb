#pragma once

#include <deque>
#include <filesystem>

#include "core/ml/ensemble/committees.h"

namespace crivo::ml {

inline constexpr std::size_t fewestForEnsemble = 12;

/// Whether a dataset has that many examples, with two different answers.
bool hasEnough(const Dataset& dataset);

/// The model of the deep loop for one dimension, which docs/methods/deep-loop.md describes. Its members are the methods
/// that Setup::deep names. The same data and seed give the same ensemble on the same machine. For one thread at a time.
class Ensemble final : public Classifier {
public:
    using Classifier::Classifier;

    /// Leaves it untrained if there are too few examples. Throws Error for settings that make no sense.
    void fit(const Dataset& dataset, const Hyperparameters& parameters) override;
    /// Throws Error if it is untrained.
    Predictions predict(const Posts& posts) const override;
    /// Of the report, only the members and the combination are stored. Reading throws Error if the setup lacks the
    /// encoder that the ensemble was trained with.
    void transfer(Archive& archive) override;

    bool trained() const { return !copies_.empty(); }
    const EnsembleReport& report() const { return report_; }

    /// Each member's probabilities for the posts. Empty if it is untrained.
    Votes votes(const Posts& posts) const;

private:
    std::vector<PipelineSpec> chooseMembers(const Dataset& dataset);

    MemberCopies copies_;
    EnsembleReport report_;
};

/// An ensemble for each dimension of a scheme.
using Ensembles = std::deque<Ensemble>;

/// The datasets should have the same posts, so that the ensembles can share word vectors and a graph. The setup's
/// progress is called only during this call, with the share of the whole.
Ensembles trainEnsembles(std::span<const Dataset> datasets, const Setup& setup);

/// The votes of each ensemble. It reads the posts in small batches, so it takes little memory beyond the result.
std::vector<Votes> votesOf(const Ensembles& ensembles, std::span<const Text> texts, const Progress& progress);

/// Both throw Error.
void saveEnsembles(const std::filesystem::path& file, const Ensembles& ensembles);
Ensembles loadEnsembles(const std::filesystem::path& file, const Setup& setup);

} // namespace crivo::ml
