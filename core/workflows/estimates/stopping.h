#pragma once

#include "core/workflows/active_learning/model_history.h"

namespace crivo {

/// Whether more labels still make the filter better.
struct Plateau {
    std::size_t labels = 0;     ///< About the last third of those that the filter has learned from.
    std::optional<double> gain; ///< In macro-F1, from those labels. Empty while there are too few to tell.

    /// They gained less than 0.01.
    bool flat() const;
    QString inWords() const;
};

Plateau plateauOf(const ml::LearningCurve& curve);

} // namespace crivo
