#include "ui/import/import_wizard.h"

#include "ui/widgets/dialogs.h"

namespace crivo::ui {

ImportWizard::ImportWizard(QWidget* parent, Workspace* workspace, const QString& file)
    : StepWizard(parent), workspace_(workspace) {
    setWindowTitle(workspace ? tr("Import") : tr("New project"));
    setButtonText(FinishButton, workspace ? tr("Import") : tr("Start labelling"));
    addSteps({file_, project_, labels_});
    file_->setPath(file);
}

int ImportWizard::nextId() const {
    if (currentId() == File && !workspace_)
        return NewProject;
    return currentId() != Labels && file_->mayHaveLabels() ? Labels : -1;
}

void ImportWizard::advance() {
    const QString path = file_->path();
    const ImportOptions options = file_->options();
    if (currentId() == File) {
        found_.clear();
        if (file_->mayHaveLabels())
            runWithProgress(this, tr("Reading the labels"),
                            [&](const Progress& progress) { found_ = labelsInFile(path, options.reading, progress); });
    }
    const Member* const owner = workspace_ ? defaultAnnotator(workspace_->project()) : nullptr;
    if (nextId() == NewProject)
        project_->proposeFor(path, found_);
    else
        labels_->offer(workspace_ ? workspace_->project().scheme() : project_->scheme(), found_, options,
                       owner ? qt(owner->name) : QString());
}

void ImportWizard::finish() {
    const QStringList files{file_->path()};
    const ImportOptions options = currentId() == Labels ? labels_->options() : file_->options();
    if (workspace_) {
        workspace_->lend(this, tr("Importing"),
                         [&, author = workspace_->member().id](Project& project, const Progress& progress) {
                             summary_ = importFiles(project, author, files, options, progress);
                         });
        return;
    }
    runWithProgress(
        this, tr("Importing"),
        [&, path = project_->path(), scheme = project_->scheme(), lead = project_->lead()](const Progress& progress) {
            Project::create(path, scheme, lead, [&](Project& project) {
                summary_ = importFiles(project, project.roster().firstLead().id, files, options, progress);
            });
        });
}

} // namespace crivo::ui
