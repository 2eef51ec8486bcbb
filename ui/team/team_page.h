#pragma once

#include <QCheckBox>
#include <QSpinBox>

#include "core/project/status.h"
#include "ui/page.h"

namespace crivo::ui {

/// The members, and how the queue shares posts among them.
class TeamPage : public Page {
    Q_OBJECT

public:
    static QString pageTitle() { return tr("Team"); }

    explicit TeamPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    QLayout* buildActions();
    QWidget* buildSharing();
    void showStatus(Status status);
    void enableActions();
    void withSelected(void (TeamPage::*action)(Member));
    void add();
    void rename(Member member);
    void regroup(Member member);
    void toggleLead(Member member);
    void saveInclusion(Member member);
    void merge(Member member);
    void separate(Member member);
    void saveSharing();

    Status status_;
    QTableWidget* members_ = table("members");
    QPushButton* lead_ = nullptr;
    QPushButton* merge_ = nullptr;
    QPushButton* separate_ = nullptr;
    QCheckBox* inGold_ = named("inGold", new QCheckBox(tr("Counts in gold")));
    QCheckBox* inTraining_ = named("inTraining", new QCheckBox(tr("Teaches the models")));
    QSpinBox* auditShare_ = named("auditShare", new QSpinBox);
    QSpinBox* overlap_ = named("overlap", new QSpinBox);
};

} // namespace crivo::ui
