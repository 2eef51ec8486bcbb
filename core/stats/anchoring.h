#pragma once

#include <array>
#include <map>
#include <span>

#include "core/stats/krippendorff.h"

// People sometimes accept a suggestion unread, and then the model's mistake becomes their answer. Blind answers show
// how often a model is wrong at each score. If people overrode it less often than that, the rest of its mistakes are
// among the accepted suggestions.

namespace crivo::stats {

/// A blind answer to a random post, with the probability from a model that had not seen the post.
struct ScoredAnswer {
    double probability = 0;
    bool yes = false;
    std::size_t model = 0; ///< Any number that tells the models apart. One post may be scored by several.
};

/// An answer given under a suggestion, to a post that the model chose by its score.
struct AssistedAnswer {
    double probability = 0;
    bool suggestedYes = false;
    bool yes = false;
    double weight = 1;
    std::size_t model = 0; ///< As in ScoredAnswer.
};

class AnchoringCheck {
public:
    /// Recalibrates each model's probabilities, by a logistic regression on their log-odds. They cannot share one
    /// calibration: an early model that learned from a balanced import overrates the label, and a later one does not.
    explicit AnchoringCheck(std::span<const ScoredAnswer> blind);

    /// What must be added to the weighted count of Yes among these answers, with a 95% interval. The interval always
    /// holds zero, and never goes beyond the number of suggestions that were accepted.
    Interval correction(std::span<const AssistedAnswer> answers) const;

private:
    struct Calibration {
        double intercept = 0;
        double slope = 1;
        std::array<double, 3> covariance{}; ///< Of the intercept, of both, and of the slope.
    };

    static Calibration calibrate(std::span<const ScoredAnswer> blind);
    const Calibration& calibrationOf(std::size_t model) const;
    Interval hiddenMistakes(std::span<const AssistedAnswer> answers, bool suggestedYes) const;

    std::map<std::size_t, Calibration> calibrations_;
    Calibration prior_ = calibrate({}); // For a model that has scored no blind answer.
};

} // namespace crivo::stats
