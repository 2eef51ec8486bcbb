#pragma once

#include "core/base/progress.h"
#include "core/ml/features/encoder.h"
#include "core/workflows/active_learning/model_snapshot.h"

namespace crivo {

/// Embeds the posts that the cache lacks: first those that people have or have labelled, then the promising, and last
/// the borrowed. It takes in new labels and posts as it goes, and what is done stays done if it is stopped. For the
/// trainer.
void embedProject(Project& project, const ml::Encoder& encoder, const Progress& progress);

/// Identifies what embedProject() may have left to do, and is empty if that is surely nothing.
std::string embeddingWork(const Project& project, const ModelSnapshot& snapshot);

/// Has the trainer do that work, if this machine has the project's encoder, and returns the models as they then are.
std::shared_ptr<const ModelSnapshot> embedWhatIsMissing(Project& project, const Progress& progress);

/// Up to `count` of the `candidates`, those first that are likeliest to be in the target class or to teach the filter.
ml::Positions mostPromising(const ModelSnapshot& snapshot, ml::Positions candidates, std::size_t count);

} // namespace crivo
