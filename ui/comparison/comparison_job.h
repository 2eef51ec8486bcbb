#pragma once

#include "core/workflows/comparison/comparison.h"
#include "ui/workspace.h"

namespace crivo::ui {

/// Runs a comparison in the background and saves its report. It is a service of the workspace, so it goes on when the
/// pages are rebuilt.
class ComparisonJob : public QObject {
    Q_OBJECT

public:
    explicit ComparisonJob(Workspace& workspace);

    void start(ComparisonPlan plan);

    /// The plan of the latest run. Starting it again goes on from the folds that were finished.
    const ComparisonPlan& plan() const { return plan_; }
    JobRunner& runner() { return runner_; }

signals:
    void finished(std::size_t failedMethods);

private:
    Workspace& workspace_;
    ComparisonPlan plan_;
    JobRunner runner_;
};

} // namespace crivo::ui
