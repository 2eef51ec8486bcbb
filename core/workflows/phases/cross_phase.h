#pragma once

#include "core/base/progress.h"
#include "core/workflows/active_learning/model_snapshot.h"

namespace crivo {

/// How well a filter tells target posts from the rest.
struct CrossScore {
    double mcc = 0; ///< Matthews's correlation: 1 is perfect, and 0 is chance.
    double f1 = 0;  ///< Of the target posts.
    std::size_t tested = 0;
};

/// Roberts's test of whether phases are about the same thing: a filter trained on one and tested on another.
struct CrossPhase {
    std::vector<int> phases; ///< Those that have gold.
    /// By the phase trained on, and then the one tested on. The diagonal is cross-validated, and elsewhere copies of
    /// training posts are not tested. Empty where either phase has one answer only.
    std::vector<std::vector<std::optional<CrossScore>>> cells;
};

CrossPhase crossPhase(const Project& project, const PostCorpus& posts, const Progress& progress = unwatched);

} // namespace crivo
