#include "ui/comparison/comparison_job.h"

#include "core/ml/comparison/tables.h"
#include "ui/widgets/parts.h"

namespace crivo::ui {

ComparisonJob::ComparisonJob(Workspace& workspace) : workspace_(workspace) {
    connect(&runner_, &JobRunner::idle, this, [this] { workspace_.setStatus("compare", {}); });
    connect(&runner_, &JobRunner::progressed, this, [this](double share) {
        if (runner_.busy())
            workspace_.setStatus("compare", tr("comparing methods, %1").arg(percent(share)));
    });
}

void ComparisonJob::start(ComparisonPlan plan) {
    workspace_.write(
        runner_,
        [plan, lead = workspace_.member().id](Project& project, const Progress& progress) {
            const auto comparison = project.read([&] { return std::make_unique<Comparison>(project, plan, progress); });
            const ml::ComparisonReport report = comparison->run(progress);
            if (report.finished().empty())
                throw Error(ml::remarks(report).join('\n'));
            saveReport(project, lead, report);
            return report.results.size() - report.finished().size();
        },
        [this](std::size_t failedMethods) { emit finished(failedMethods); });
    plan_ = std::move(plan);
    plan_.fresh = false;
}

} // namespace crivo::ui
