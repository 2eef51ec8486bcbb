#pragma once

#include "core/ensemble/ensemble.h"
#include "core/project/deep/deep_reading.h"

// The trainer's side of the deep loop. Nothing that the window links may call it, since it needs Faiss.

namespace crivo {

struct DeepRun {
    ensemble::Ensemble ensemble;
    DeepModel model; ///< Without its id.
    DeepVotes votes;
};

/// Trains the ensemble on the project's labels, has it read the most promising of the other posts, and tries it against
/// the model in use. Throws Error if no dimension has enough labels.
DeepRun runEnsemble(Project& project, const ensemble::Options& options, const ensemble::Engine& engine,
                    const Progress& progress);

/// The votes of a model's ensemble on any posts.
DeepVotes votesOf(const ensemble::Ensemble& ensemble, const ensemble::Posts& posts, const Progress& progress);

} // namespace crivo
