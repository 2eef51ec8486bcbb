#pragma once

#include "core/workflows/agreement/breakdown.h"
#include "ui/agreement/basis_bar.h"

namespace crivo::ui {

/// Agreement on one question, by pair of annotators, by label and over time. Clicking a cell lists its posts.
class BreakdownPage : public Page {
    Q_OBJECT

public:
    static QString pageTitle() { return tr("Breakdown"); }

    explicit BreakdownPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    void ask(AgreementQuestion question);
    void listLabels();
    void showResults();
    QWidget* buildFigures();
    QWidget* buildPairs();
    QWidget* buildConfusions();
    QWidget* buildPeople();
    QWidget* buildSlices(const QString& name, const QString& title, const std::vector<Slice>& slices);
    void open(const Slice& slice);

    Basis& basis_;
    BasisBar* bar_;
    Breakdown breakdown_;
    QComboBox* dimension_ = comboBox("dimension", tr("Dimension"));
    QPushButton* labels_ = named("labels", new QPushButton);
    QMenu* labelsMenu_ = new QMenu(this);
    QCheckBox* yesOrNo_ = named("yesOrNo", new QCheckBox);
    QComboBox* measure_ = comboBox("measure", tr("Measure for pairs"));
    QVBoxLayout* cards_ = column({}, 14);
};

} // namespace crivo::ui
