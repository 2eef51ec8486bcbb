#pragma once

#include "core/learn/filter.h"

namespace crivo::learn {

/// How a model did on held-out examples.
struct Standing {
    double macroF1 = 0;
    double loss = 0; ///< The mean cross-entropy.
};

/// A new model against the one in use, on the same examples of one task.
struct Contest {
    Standing challenger;
    Standing holder;
    double noise = 0; ///< The standard error of the difference in macro-F1, by a paired bootstrap.
};

/// Takes a held-out prediction for each of the task's examples from either model, and goes by testedExamples().
Contest contest(const Task& task, std::span<const Prediction> challenger, std::span<const Prediction> holder);

/// Whether, summed over the tasks, the challenger's loss is no higher, and its macro-F1 no lower by more than noise.
bool isNoWorse(std::span<const Contest> contests);

} // namespace crivo::learn
