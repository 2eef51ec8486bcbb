#include "core/ml/pipeline/calibrated_model.h"

#include "core/base/parallel.h"
#include "core/ml/data/folds.h"
#include "core/ml/pipeline/pipeline.h"

namespace crivo::ml {

CalibratedModel::CalibratedModel(const PipelineSpec& spec, const Dataset& dataset, const Setup& setup)
    : classifier_(makeClassifier(spec, setup)) {
    classifier_->fit(dataset, {});
    const std::vector<int> folds = assignFolds(dataset, innerFolds, setup.seed);
    Predictions heldOut = Predictions::blank(dataset.size(), dataset.labels);
    inParallel(innerFolds, [&](std::size_t fold) {
        const auto [training, test] = splitAt(folds, static_cast<int>(fold));
        if (training.empty() || test.empty())
            return;
        const auto classifier = makeClassifier(spec, setup);
        classifier->fit(dataset.select(training), classifier_->tuned());
        heldOut.set(test, classifier->predict({select(dataset.texts(), test)}));
    });
    calibration_ = LabelCalibration(dataset, heldOut.probabilities);
    heldOut_ = calibration_(std::move(heldOut.probabilities));
}

} // namespace crivo::ml
