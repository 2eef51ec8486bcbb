#pragma once

#include "core/ml/models/classifier.h"

namespace crivo::ml {

/// What the additions `calibrate` and `threshold` do to a model's verdicts. Without them it does nothing.
class PostProcessing {
public:
    PostProcessing() = default;

    /// From probabilities for posts that the model did not learn from.
    PostProcessing(const Matrix& heldOut, std::span<const int> truth, const Hyperparameters& settings);

    Predictions operator()(Predictions predictions) const;
    void transfer(Archive& archive) { archive(slopes_, intercepts_, bonuses_); }

private:
    Matrix calibrated(Matrix probabilities) const;

    std::vector<double> slopes_, intercepts_; ///< Of Platt scaling, for each label against the rest.
    std::vector<double> bonuses_;             ///< Added to each label's log-probability before choosing.
};

} // namespace crivo::ml
