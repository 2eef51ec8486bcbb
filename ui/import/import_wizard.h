#pragma once

#include "ui/import/labels_step.h"
#include "ui/import/project_step.h"
#include "ui/import/step_wizard.h"
#include "ui/workspace.h"

namespace crivo::ui {

/// From a file to posts in a project. It stays open if the import fails, and then nothing has changed.
class ImportWizard : public StepWizard {
    Q_OBJECT

public:
    /// Imports into the workspace's project or, without one, into a new project.
    ImportWizard(QWidget* parent, Workspace* workspace, const QString& file);

    QString newProject() const { return project_->path(); }
    bool wantsEncoder() const { return project_->wantsEncoder(); }
    const ImportSummary& summary() const { return summary_; }

    int nextId() const override;

private:
    enum Step { File, NewProject, Labels };

    void advance() override;
    void finish() override;
    void dryRun();
    void run(bool isDry, const QString& newProject);

    Workspace* workspace_;
    FileStep* file_ = new FileStep;
    ProjectStep* project_ = new ProjectStep;
    LabelsStep* labels_ = new LabelsStep;
    std::vector<FileLabels> found_;
    ImportSummary summary_;
};

} // namespace crivo::ui
