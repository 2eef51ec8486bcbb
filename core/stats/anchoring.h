#pragma once

#include <array>
#include <span>

#include "core/stats/krippendorff.h"

// People sometimes accept a suggestion unread, and then the model's mistake becomes their answer. Blind answers show
// how often the model is wrong at each score. If people overrode it less often than that, the rest of its mistakes are
// among the accepted suggestions.

namespace crivo::stats {

/// A blind answer to a random post, with the probability from a model that had not seen the post.
struct ScoredAnswer {
    double probability = 0;
    bool yes = false;
};

/// An answer given under a suggestion, to a post that the model chose by its score.
struct AssistedAnswer {
    double probability = 0;
    bool suggestedYes = false;
    bool yes = false;
    double weight = 1;
};

class AnchoringCheck {
public:
    /// Recalibrates the model's probabilities, by a logistic regression on their log-odds.
    explicit AnchoringCheck(std::span<const ScoredAnswer> blind);

    /// What must be added to the weighted count of Yes among these answers, with a 95% interval. The interval always
    /// holds zero, and never goes beyond the number of suggestions that were accepted.
    Interval correction(std::span<const AssistedAnswer> answers) const;

private:
    Interval hiddenMistakes(std::span<const AssistedAnswer> answers, bool suggestedYes) const;

    double intercept_ = 0;
    double slope_ = 1;
    std::array<double, 3> covariance_{}; ///< Of the intercept, of both, and of the slope.
};

} // namespace crivo::stats
