#include "ui/head_start/borrow_wizard.h"

#include "ui/widgets/dialogs.h"

namespace crivo::ui {

BorrowWizard::BorrowWizard(QWidget* parent, Workspace& workspace, const QString& path)
    : StepWizard(parent), workspace_(workspace) {
    setWindowTitle(tr("Borrow a corpus"));
    setButtonText(FinishButton, tr("Borrow"));
    addSteps({file_, labels_});
    if (!isProjectFile(path)) {
        file_->setPath(path);
        return;
    }
    lender_ = path;
    labels_->offer(workspace.project().scheme(), dimensionsToMatch(labelsToBorrow(path, {})), {}, {});
    setStartId(Labels);
}

// The other scheme may have many dimensions that this one lacks. Prefer those with matching names, so that the user
// need not dismiss each label of the others.
std::vector<FileLabels> BorrowWizard::dimensionsToMatch(std::vector<FileLabels> theirs) {
    std::vector<FileLabels> namesakes = theirs;
    std::erase_if(namesakes,
                  [&](const FileLabels& found) { return !workspace_.project().scheme().find(found.dimension); });
    if (!namesakes.empty() || theirs.size() == 1)
        return namesakes.empty() ? theirs : namesakes;
    QStringList names;
    for (const FileLabels& found : theirs)
        names << qt(found.dimension);
    const auto chosen = askChoice(parentWidget(), windowTitle(),
                                  tr("Which of that project's dimensions do you want to borrow?"), names);
    if (!chosen)
        throw Cancelled();
    return {theirs[*chosen]};
}

void BorrowWizard::advance() {
    const ImportOptions options = file_->options();
    std::vector<FileLabels> found;
    runWithProgress(this, tr("Reading the labels"), [&, path = file_->path()](const Progress& progress) {
        found = labelsToBorrow(path, options.reading, progress);
    });
    labels_->offer(workspace_.project().scheme(), found, options, {});
}

void BorrowWizard::finish() {
    const ImportOptions chosen = labels_->options();
    const QString path = lender_.isEmpty() ? file_->path() : lender_;
    workspace_.lend(
        this, tr("Borrowing"), [&, author = workspace_.member().id](Project& project, const Progress& progress) {
            summary_ = borrow(project, author, path, {.reading = chosen.reading, .map = chosen.map}, progress);
        });
}

} // namespace crivo::ui
