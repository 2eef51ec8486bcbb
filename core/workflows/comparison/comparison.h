#pragma once

#include <nlohmann/json.hpp>

#include "core/ml/comparison/report.h"
#include "core/workflows/comparison/comparison_data.h"
#include "core/workflows/training/deep_settings.h"

namespace crivo {

/// What to compare, and on what.
struct ComparisonPlan {
    std::vector<std::string> methods{"majority", "filter", "lr", "svm", "nb", "rf", "lightgbm"};
    ComparisonOptions options;
    /// Checkpoints, as names on the hub or folders. One that is not on this machine is downloaded if it is needed.
    QString bert, roberta, tagger;
    QString wordVectors; ///< A GloVe or fastText file. Without one, they are trained on the posts.
    bool fresh = false;  ///< Runs even the folds that an earlier run has finished.
};

/// The steps of ml::pipelineSteps(), and those that add examples from the project.
std::vector<ml::PipelineStep> pipelineStepsFor(const Project& project, const ml::TargetVariable& variable);

/// A comparison that is ready to run. It holds all that it needs of the project, and may run on any thread.
class Comparison {
public:
    /// Throws Error for a plan that makes no sense, and for too few labels.
    Comparison(const Project& project, ComparisonPlan plan, const Progress& progress = unwatched);
    Comparison(const Comparison&) = delete;

    /// Each fold of each method is kept as it ends, so a run that was stopped goes on from there. A method that fails
    /// is in the report with its reason.
    ml::ComparisonReport run(const Progress& progress = unwatched);

    /// For running other tools on the same splits, a row for each post in each: `split`, `id`, `role` (`test`, or the
    /// inner fold), `label` and `words`.
    void writeSplits(const QString& path) const;

    /// After run(), a row for each tested post and method: `method`, `split`, `id`, `truth`, `choice`, and a
    /// probability for each label.
    void writePredictions(const QString& path) const;

private:
    void tag(const Progress& progress);
    void runHere(std::vector<ml::PipelineSpec> specs, const Progress& progress);
    ml::MethodRun runInTrainer(ml::PipelineSpec spec, const Progress& progress) const;
    JsonNode askTrainer(const QString& job, nlohmann::json request, const Progress& progress) const;

    ComparisonPlan plan_;
    PreparedComparison prepared_;
    std::string dimension_;
    std::vector<ml::PipelineSpec> specs_;
    QString folder_;
    nlohmann::json request_;
    std::optional<ml::CrossValidation> validation_;
    std::map<std::string, ml::MethodRun> runs_;
};

/// The project keeps the latest report on each dimension. Only a lead may replace it.
void saveReport(Project& project, MemberId lead, const ml::ComparisonReport& report);
std::optional<ml::ComparisonReport> savedReport(const Project& project, std::size_t dimension);

/// Whether a method of a report can take a role. The project's own models are in the ensemble already, and one
/// that runs in the trainer is too slow to be the filter.
bool canAdopt(const std::string& name, MethodRole role);

struct Adoption {
    QString message;            ///< What will now happen.
    bool needsTraining = false; ///< Whether that waits for the next deep run.
};

/// Makes a method the project's filter, or a member of its ensemble. If one of the trainer's is asked to be the filter,
/// it becomes the only model of deep runs instead. For leads. Throws Error if the project lacks what the method needs.
Adoption adoptResult(Project& project, MemberId lead, const std::string& name, MethodRole role);

} // namespace crivo
