#pragma once

#include "core/ml/evaluation/calibration.h"
#include "core/ml/pipeline/pipeline_spec.h"

namespace crivo::ml {

/// A method that is trained on a whole dataset, and calibrated by cross-validation. Threads may share it.
class CalibratedModel {
public:
    /// The dataset has at least one example. Hyperparameters are chosen once, and used in every fold.
    CalibratedModel(const PipelineSpec& spec, const Dataset& dataset, const Setup& setup);

    /// The probabilities of each example, from a model that saw nothing of its group.
    const Matrix& heldOut() const { return heldOut_; }

    Matrix probabilities(const Posts& posts) const { return calibration_(classifier_->predict(posts).probabilities); }

private:
    std::unique_ptr<Classifier> classifier_;
    LabelCalibration calibration_;
    Matrix heldOut_;
};

} // namespace crivo::ml
