#pragma once

#include "core/ml/models/registry.h"

namespace crivo::ml {

/// A new training text, which takes the label and the group of the example that it was made from.
struct GeneratedText {
    std::size_t source = 0; ///< A position among the examples.
    std::string text;
};

/// A step that is added to a model, as `smote` is in `lr+smote`. The manual calls it an addition. It only ever sees
/// training posts.
struct PipelineStep {
    /// A pipeline can have any number of steps of each stage, except of Weighting and Balance.
    enum class Stage { Writing, Terms, Weighting, Balance, Decision };

    std::string name;
    QString summary;
    Stage stage = Stage::Writing;
    std::vector<ParameterRange> parameters; ///< They join the model's, or replace those of the same name.

    /// Under Stage::Writing. It is called for every outer and inner fold, on several threads at once.
    std::function<std::vector<GeneratedText>(const Dataset&, const Setup&)> write;
    std::string version; ///< Of whatever else `write` depends on. Cached results hold while it stays the same.
    /// Under Stage::Balance, one of these: it returns the examples to keep, with repeats, or it adds synthetic ones.
    Positions (*pick)(std::span<const int> labels, const Setup&) = nullptr;
    void (*synthesize)(SparseMatrix& rows, std::vector<int>& labels, const Setup&) = nullptr;

    bool needsBags() const { return stage == Stage::Terms || stage == Stage::Weighting || synthesize; }
};

/// Adding an entry here is all it takes to have a step listed, compared and tested.
std::vector<PipelineStep> pipelineSteps();

/// A model with its steps. The manual calls it a method.
struct PipelineSpec {
    std::string name; ///< As in `lr+smote`, in lower case and without spaces.
    ModelType model;
    std::vector<PipelineStep> steps;
    std::string version; ///< Of whatever else the model depends on. Cached results hold while it stays the same.

    /// Those that change the bags of words come first, so that a grid search seldom has to make the bags again.
    std::vector<ParameterRange> parameters() const;
    double cost() const;
    bool readsBags() const { return model.input == ModelType::Input::Bags; }
};

/// Throws Error for a name that is not known, and for parts that do not go together.
PipelineSpec parsePipeline(std::string_view name, const std::vector<PipelineStep>& known = pipelineSteps());

/// The name of each model alone, and with each of the steps that it can take.
std::vector<std::string> combineNames(std::span<const std::string> models, std::span<const std::string> steps,
                                      const std::vector<PipelineStep>& known);

/// Whether the bags of words depend on a hyperparameter.
bool shapesBags(std::string_view parameter);

} // namespace crivo::ml
