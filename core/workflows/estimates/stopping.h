#pragma once

#include "core/workflows/active_learning/model_history.h"

namespace crivo {

/// A stopping criterion for active learning: whether more labels still improve the filter.
struct Plateau {
    std::size_t labels = 0;     ///< The number of recent labels: about the last third of the training set.
    std::optional<double> gain; ///< In macro-F1, from those labels. Empty while there are too few to tell.

    /// Whether the gain is less than 0.01.
    bool flat() const;
    QString inWords() const;
};

Plateau plateauOf(const ml::LearningCurve& curve);

} // namespace crivo
