#pragma once

#include <QSpinBox>

#include "core/workflows/team/profiles.h"
#include "ui/page.h"

namespace crivo::ui {

/// Shows how each person labels, and the gold checks and practice that a lead gives them.
class AnnotatorsPage : public Page {
    Q_OBJECT

public:
    static QString pageTitle() { return tr("Annotators"); }

    explicit AnnotatorsPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    QWidget* buildTrials();
    void showProfiles(const Dimension& dimension);
    void openMisses(int line, int cell);
    void give(Reason reason);

    std::vector<Profile> profiles_;
    QComboBox* dimension_ = comboBox("dimension", tr("Dimension"));
    QTableWidget* figures_ = table("figures");
    QTableWidget* shares_ = table("shares");
    QComboBox* person_ = comboBox("annotator", tr("Who gets the posts"));
    QSpinBox* count_ = named("count", new QSpinBox);
};

} // namespace crivo::ui
