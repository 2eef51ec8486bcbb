#pragma once

#include "core/ml/data/hyperparameters.h"
#include "core/ml/data/predictions.h"
#include "core/ml/evaluation/calibration.h"

namespace crivo::ml {

/// What the pipeline steps `calibrate` and `threshold` do to a model's predictions. Without them it does nothing.
class PostProcessing {
public:
    PostProcessing() = default;

    /// `heldOut` has a row for each example, from a model that did not train on it. Not for Kind::Multi.
    PostProcessing(const Dataset& dataset, const Matrix& heldOut, const Hyperparameters& parameters);

    Predictions operator()(Predictions predictions) const;
    void transfer(Archive& archive) { archive(calibration_, bonuses_); }

private:
    LabelCalibration calibration_;
    std::vector<double> bonuses_; ///< Added to each label's log-probability before choosing.
};

} // namespace crivo::ml
