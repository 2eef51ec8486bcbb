#pragma once

#include "core/ml/filter/learning_curve.h"
#include "core/stats/krippendorff.h"
#include "core/workflows/active_learning/model_snapshot.h"

namespace crivo {

/// How one dimension's filter has scored as its labels came in. The change log holds every earlier state of the labels,
/// so each point is also a model that a lead can go back to, by setting Settings::learnUntil to its clock.
struct ModelHistory {
    Dimension dimension;
    ml::LearningCurve curve;
    std::vector<Clock> clocks; ///< For each point.
    /// The macro-F1 of the model in use, with a 95% interval. Empty if there is no point.
    std::optional<stats::Interval> score;
    QString origins;           ///< How the tested posts were chosen, and which posts they stand for.
    std::size_t undecided = 0; ///< The random posts that are tied or have no answer. See TestPosts.
    bool ofUnlabelled = false; ///< Whether the scores are from a sample of the posts that had no label.

    /// The point that the filter is at, given Settings::learnUntil.
    std::optional<std::size_t> inUse(std::optional<Clock> learnUntil) const;

    /// The score of the model in use, as a sentence. Empty if there is none.
    QString scoreInWords() const;

    /// Which labels the figures come from, and how far to trust them, in plain words.
    QString basis() const;

    /// Says that the newest labels contradict the model. Empty if they do not.
    QString warning() const;
};

/// The point in use is the whole model that makes the suggestions. The other points are the filter with its embeddings,
/// but without the deep model, which has seen the later labels, and without a head start. Throws unless the
/// snapshot's posts are up to date with the project.
ModelHistory modelHistory(const Project& project, const ModelSnapshot& snapshot, std::size_t dimension,
                          const Progress& progress = unwatched);

/// The same, where only the model in use matters. The curve may have no other point, which saves most of the time.
ModelHistory modelInUse(const Project& project, const ModelSnapshot& snapshot, std::size_t dimension,
                        const Progress& progress = unwatched);

} // namespace crivo
