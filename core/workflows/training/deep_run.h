#pragma once

#include "core/ml/ensemble/ensemble.h"
#include "core/workflows/active_learning/deep_predictions.h"

// The trainer's side of the deep loop. In any other program, the members that need LibTorch or Faiss are left out.

namespace crivo {

struct DeepRun {
    ml::Ensembles ensembles; ///< By dimension.
    DeepModel model;         ///< Without its id.
    DeepVotes votes;
};

/// Trains the ensemble on the project's labels, has it read the most promising of the other posts, and tries it against
/// the model in use. Throws Error if no dimension has enough labels.
DeepRun runEnsemble(Project& project, const ml::Setup& setup, const Progress& progress);

} // namespace crivo
