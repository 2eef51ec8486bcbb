#pragma once

#include <optional>

#include "core/ml/evaluation/metrics.h"
#include "core/ml/models/classifier.h"

namespace crivo::ml {

/// How many posts of each true label (the rows) were given each label.
using ConfusionMatrix = std::vector<std::vector<int>>;

ConfusionMatrix confusionOf(int labels, std::span<const int> truth, std::span<const int> choices);
Metrics qualityOf(int labels, std::span<const int> truth, std::span<const int> choices);

/// Matthews' correlation, in Gorodkin's form for any number of labels. Zero where it is undefined.
double mcc(const ConfusionMatrix& confusion);

/// The mean area under the ROC curve of each true label against the rest. Nothing unless there are two.
std::optional<double> auc(std::span<const int> truth, const Matrix& probabilities);

/// How well the values that the probabilities expect fit a scale.
struct ScaleFit {
    double meanSquaredError = 0;
    std::optional<double> r2; ///< Nothing if all the posts have one value.
};
ScaleFit scaleFit(std::span<const int> truth, const Matrix& probabilities, const Setup& setup);

} // namespace crivo::ml
