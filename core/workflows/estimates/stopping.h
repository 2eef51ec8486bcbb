#pragma once

#include "core/base/progress.h"
#include "core/stats/krippendorff.h"
#include "core/workflows/active_learning/model_snapshot.h"

namespace crivo {

/// A stopping criterion for active learning: whether more labels still improve the filter.
struct Plateau {
    std::size_t labels = 0; ///< The number of recent labels: the last third of the training set.
    std::size_t tested = 0; ///< The random posts that it was measured on.
    /// In macro-F1, from those labels, with a 95% interval. Empty while there are too few random posts to tell.
    std::optional<stats::Interval> gain;

    /// Whether the gain is less than 0.01, and surely less than 0.02.
    bool flat() const;
    QString inWords() const;
};

/// Compares the filter with and without the last third of its labels, on the posts that Purpose::ModelScores allows.
Plateau plateauOf(const Project& project, const ModelSnapshot& snapshot, std::size_t dimension,
                  const Progress& progress = unwatched);

} // namespace crivo
