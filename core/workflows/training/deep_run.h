#pragma once

#include "core/ml/ensemble/ensemble.h"
#include "core/workflows/active_learning/deep_predictions.h"

// The trainer's side of the deep loop. Nothing that the window links may call it, since it needs Faiss.

namespace crivo {

struct DeepRun {
    ml::Ensemble ensemble;
    DeepModel model; ///< Without its id.
    DeepVotes votes;
};

/// Trains the ensemble on the project's labels, has it read the most promising of the other posts, and tries it against
/// the model in use. Throws Error if no dimension has enough labels.
DeepRun runEnsemble(Project& project, const ml::DeepSettings& options, const ml::Engine& engine,
                    const Progress& progress);

/// The votes of a model's ensemble on any posts.
DeepVotes votesOf(const ml::Ensemble& ensemble, const ml::PostTexts& posts, const Progress& progress);

} // namespace crivo
