#pragma once

#include <span>
#include <vector>

#include "core/base/choice.h"

namespace crivo::ml {

struct LabelMetrics {
    int support = 0; ///< How many posts truly have the label.
    double precision = 0;
    double recall = 0;
    double f1 = 0;
};

struct Metrics {
    std::vector<LabelMetrics> labels;
    double macroF1 = 0; ///< The mean over the labels that are either given or predicted.
};

Metrics measure(int labels, std::span<const Choice> truth, std::span<const Choice> predicted);

/// In nats.
double crossEntropy(std::span<const float> probabilities, const Choice& truth, Kind kind);

} // namespace crivo::ml
