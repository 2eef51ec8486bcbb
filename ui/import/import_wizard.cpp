#include "ui/import/import_wizard.h"

#include <QFileInfo>
#include <QStyle>

#include "ui/widgets/dialogs.h"

namespace crivo::ui {

ImportWizard::ImportWizard(QWidget* parent, Workspace* workspace, const QString& file)
    : QWizard(parent), workspace_(workspace) {
    setWindowTitle(workspace ? tr("Import") : tr("New project"));
    setWizardStyle(QWizard::ClassicStyle);
    setOptions(QWizard::NoBackButtonOnStartPage | QWizard::CancelButtonOnLeft);
    setButtonText(BackButton, tr("Back"));
    setButtonText(NextButton, tr("Next"));
    setButtonText(FinishButton, workspace ? tr("Import") : tr("Start labelling"));
    for (const WizardButton which : {NextButton, FinishButton}) {
        withRole("primary", button(which));
        style()->polish(button(which));
    }
    setPage(File, file_);
    setPage(NewProject, project_);
    setPage(Labels, labels_);
    for (const int id : pageIds())
        page(id)->layout()->setContentsMargins(12, 6, 12, 0);
    resize(940, 620);
    file_->setPath(file);
}

int ImportWizard::nextId() const {
    if (currentId() == File && !workspace_)
        return NewProject;
    return currentId() != Labels && file_->mayHaveLabels() ? Labels : -1;
}

bool ImportWizard::validateCurrentPage() {
    bool passed = false;
    const auto step = [&] {
        try {
            nextId() == -1 ? import() : advance();
            passed = true;
        } catch (const formats::ReadError& error) {
            while (currentId() != File)
                back();
            file_->askToSettle(error);
        }
    };
    if (currentPage()->isComplete())
        currentPage()->findChild<Banner*>()->attempt(step);
    return passed;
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
    if (nextId() == NewProject)
        project_->proposeFor(path, found_);
    else
        labels_->offer(workspace_ ? workspace_->project().scheme() : project_->scheme(), found_, options,
                       QFileInfo(path).baseName());
}

void ImportWizard::import() {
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
