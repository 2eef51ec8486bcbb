#pragma once

#include "core/base/progress.h"
#include "core/workflows/active_learning/model_snapshot.h"

namespace crivo {

/// How well a filter tells target posts from the rest.
struct CrossScore {
    double mcc = 0; ///< Matthews correlation coefficient: 1 is perfect, and 0 is chance.
    double f1 = 0;  ///< The F1 of the target class.
    std::size_t tested = 0;
};

/// Roberts's test of whether phases are about the same thing: a filter trained on one and tested on another.
struct CrossPhase {
    std::vector<int> phases; ///< The numbers of the phases that have gold.
    /// Indexed by training phase, and then by test phase. The diagonal is cross-validated. Elsewhere, duplicates of
    /// training posts are left out of the test. A cell is empty if either phase has only one class.
    std::vector<std::vector<std::optional<CrossScore>>> cells;
    /// Whether each phase is tested only on its random posts with blind answers. If one has too few, all its posts are
    /// tested, and so are those of the other phases.
    bool fair = false;

    /// Says which posts the scores describe.
    QString basis() const;
};

CrossPhase crossPhase(const Project& project, const PostCorpus& posts, const Progress& progress = unwatched);

} // namespace crivo
