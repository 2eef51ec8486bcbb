#pragma once

#include "core/lab/model.h"

namespace crivo::lab {

/// What the additions `calibrate` and `threshold` do to a model's verdicts. Without them it does nothing.
class Adjustment {
public:
    Adjustment() = default;

    /// From probabilities for posts that the model did not learn from.
    Adjustment(const Matrix& heldOut, std::span<const int> truth, const Settings& settings);

    Verdicts operator()(Verdicts verdicts) const;
    void transfer(Archive& archive) { archive(slopes_, intercepts_, bonuses_); }

private:
    Matrix calibrated(Matrix probabilities) const;

    std::vector<double> slopes_, intercepts_; ///< Of Platt scaling, for each label against the rest.
    std::vector<double> bonuses_;             ///< Added to each label's log-probability before choosing.
};

} // namespace crivo::lab
