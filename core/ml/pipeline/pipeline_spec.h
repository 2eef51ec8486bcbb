#pragma once

#include <QString>

#include "core/ml/models/classifier.h"

namespace crivo::ml {

struct ParameterRange {
    enum class Scale { Choice, Linear, Log, WholeLog };

    std::string name;
    std::vector<double> grid;    ///< What a grid search tries, in order.
    Scale scale = Scale::Choice; ///< Bayesian search picks from the grid if Choice, and otherwise from the range.
    double low = 0;
    double high = 0;
};

struct ModelType {
    std::string name;
    QString summary;
    double cost = 1; ///< Its rough time, against the others'. It orders the work and paces the progress.
    std::vector<ParameterRange> parameters;
    /// It has one of these two.
    std::function<std::unique_ptr<VectorModel>(const Setup&)> onVectors;
    std::function<std::unique_ptr<TextModel>(const Setup&)> onTexts;
    bool neural = false; ///< It needs Setup::networks.
    bool needsScale = false;
    std::string version; ///< Of whatever else it draws on. Results are kept for as long as it stays the same.
};

/// A new post that is a variation on one of a dataset's, whose label and group it takes.
struct GeneratedText {
    std::size_t source = 0; ///< A position in the dataset.
    std::string text;
};

/// A step that joins a method, as `smote` does in `lr+smote`. It only ever sees training posts.
struct PipelineStep {
    /// A method can have any number of each, except of Weighting and Balance.
    enum class Stage { Writing, Terms, Weighting, Balance, Decision };

    std::string name;
    QString summary;
    Stage stage = Stage::Writing;
    std::vector<ParameterRange> parameters; ///< They join the method's, or take their place.

    /// Under Stage::Writing. It is called for every outer and inner fold, on several threads at once.
    std::function<std::vector<GeneratedText>(const Lesson&, const Setup&)> write;
    std::string version; ///< Of whatever else `write` draws on. Results are kept for as long as it stays the same.
    /// Under Stage::Balance, either: the posts to keep, with repeats, or a step that adds vectors.
    Positions (*pick)(std::span<const int> labels, const Setup&) = nullptr;
    void (*synthesize)(Examples&, const Setup&) = nullptr;

    bool needsVectors() const { return stage == Stage::Terms || stage == Stage::Weighting || synthesize; }
};

/// Adding an entry to one of these is all it takes to have it listed, compared and tested.
std::vector<ModelType> modelTypes();
std::vector<PipelineStep> pipelineSteps();

/// A method with its additions.
struct PipelineSpec {
    std::string name; ///< As in `lr+smote`, in lower case and without spaces.
    ModelType method;
    std::vector<PipelineStep> additions;

    /// Those that change the vectors come first, so that a grid search seldom has to make them anew.
    std::vector<ParameterRange> parameters() const;
    double cost() const;
};

/// Throws Error for a name that is not known, and for parts that do not go together.
PipelineSpec parsePipeline(std::string_view name, const std::vector<PipelineStep>& known = pipelineSteps());

/// The name of each method alone, and with each of the additions that it can take.
std::vector<std::string> combineNames(std::span<const std::string> methods, std::span<const std::string> additions,
                                      const std::vector<PipelineStep>& known);

/// Whether the vectors depend on a parameter.
bool shapesVectors(std::string_view parameter);

} // namespace crivo::ml
