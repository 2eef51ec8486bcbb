#pragma once

#include "core/ml/pipeline/pipeline_spec.h"
#include "core/ml/pipeline/search.h"

namespace crivo::ml {

/// Hyperparameters are chosen on this many folds of the training data.
inline constexpr int innerFolds = 3;

/// A classifier that takes texts, for any kind of dimension. It makes its own features, and all that it knows comes
/// from the dataset that it is given, so nothing else can leak in.
///
/// Given no hyperparameters, its fit() chooses those with the highest macro-F1 on the inner folds. Throws Error if the
/// model cannot run in this program, or needs an encoder that the setup lacks.
std::unique_ptr<Classifier> makeClassifier(const PipelineSpec& spec, const Setup& setup,
                                           const SearchOptions& search = {});

} // namespace crivo::ml
