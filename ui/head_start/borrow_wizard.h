#pragma once

#include "core/workflows/head_start/borrowed.h"
#include "ui/import/labels_step.h"
#include "ui/import/step_wizard.h"
#include "ui/workspace.h"

namespace crivo::ui {

/// A wizard that borrows a corpus from a labelled file or from another project.
class BorrowWizard : public StepWizard {
    Q_OBJECT

public:
    /// Throws Error if the path is that of a project which cannot be opened.
    BorrowWizard(QWidget* parent, Workspace& workspace, const QString& path);

    const BorrowSummary& summary() const { return summary_; }

private:
    enum Step { File, Labels };

    void advance() override;
    void finish() override;
    std::vector<FileLabels> dimensionsToMatch(std::vector<FileLabels> theirs);

    Workspace& workspace_;
    FileStep* file_ = new FileStep(Use::Borrow);
    LabelsStep* labels_ = new LabelsStep(Use::Borrow);
    QString lender_; // Set only if the source is a project.
    BorrowSummary summary_;
};

} // namespace crivo::ui
