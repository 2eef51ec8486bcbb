#pragma once

#include <QJsonObject>

#include "core/ml/comparison/report.h"
#include "core/workflows/comparison/study.h"
#include "core/workflows/training/deep_settings.h"

namespace crivo {

/// What to compare, and on what.
struct ComparisonPlan {
    std::vector<std::string> methods{"majority", "filter", "lr", "svm", "nb", "rf", "lightgbm"};
    StudyOptions study;
    /// Checkpoints, as names on the hub or folders. One that is not on this machine is downloaded if it is needed.
    QString bert, roberta, tagger;
    QString wordVectors; ///< A GloVe or fastText file. Without one, they are trained on the posts.
    bool fresh = false;  ///< Runs even the folds that an earlier run has finished.
};

/// The lab's additions, and those that draw on the project.
std::vector<ml::PipelineStep> additionsFor(const Project& project, const ml::TargetVariable& question);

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
    QJsonObject askTrainer(const QString& job, QJsonObject request, const Progress& progress) const;

    ComparisonPlan plan_;
    PreparedStudy prepared_;
    std::string dimension_;
    std::vector<ml::PipelineSpec> specs_;
    QString folder_;
    QJsonObject request_;
    std::optional<ml::CrossValidation> validation_;
    std::map<std::string, ml::MethodRun> outcomes_;
};

/// The project keeps the latest report on each dimension. Only a lead may replace it.
void saveReport(Project& project, MemberId lead, const ml::ComparisonReport& report);
std::optional<ml::ComparisonReport> savedReport(const Project& project, std::size_t dimension);

/// Whether a result is that of the filter or the ensemble, and so has nothing to adopt.
bool isOwnModel(std::string_view name);

/// Has a method of a report take part in deep runs. Returns what will now happen, in words. Throws Error for a method
/// that cannot.
QString adoptResult(Project& project, MemberId lead, const std::string& name, MethodRole role);

} // namespace crivo
