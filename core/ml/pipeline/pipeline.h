#pragma once

#include "core/ml/evaluation/post_processing.h"
#include "core/ml/pipeline/search.h"

namespace crivo::ml {

/// The folds that settings are chosen on.
inline constexpr int innerFolds = 3;

/// A recipe from end to end. All that it knows comes from the dataset that it is given, so nothing else can leak in.
class Pipeline {
public:
    Pipeline(PipelineSpec spec, Setup setup);
    ~Pipeline();

    /// Chooses the settings with the highest macro-F1 on inner folds, and then learns from the whole dataset, which
    /// must not be empty.
    void fit(const Lesson& dataset, const SearchOptions& search = {});

    /// Threads may share it.
    Predictions predict(const Texts& texts) const;

    const Hyperparameters& settings() const { return settings_; }

    /// Saves what predict() needs, or restores that in a classifier that was made in the same way.
    void transfer(Archive& archive);

private:
    class FittedSteps;

    void tune(const Lesson& dataset, const SearchOptions& search);

    PipelineSpec spec_;
    Setup setup_;
    Hyperparameters settings_;
    std::unique_ptr<FittedSteps> pipeline_;
    PostProcessing adjustment_;
};

} // namespace crivo::ml
