#pragma once

#include <QProgressBar>
#include <QStackedWidget>

#include "ui/charts/cost_chart.h"
#include "ui/comparison/comparison_job.h"
#include "ui/page.h"
#include "ui/widgets/empty_state.h"

namespace crivo::ui {

/// Cross-validates methods in the background, and shows how they did.
class ComparePage : public Page {
    Q_OBJECT

public:
    static QString pageTitle() { return tr("Compare"); }

    explicit ComparePage(Workspace& workspace);

protected:
    void refresh() override;

private:
    QLayout* resultsPane();
    std::size_t dimension() const;
    void ask();
    void start(const ComparisonPlan& plan);
    void stop();
    void showRunning();
    void showReport(std::optional<ml::ComparisonReport> report);
    void showSelected();
    void adopt(const std::string& method, MethodRole role);
    void adoptSelected(MethodRole role);
    void exportReport();

    ComparisonJob& job_;
    std::optional<ml::ComparisonReport> report_;
    QComboBox* dimension_ = comboBox("dimension", tr("Dimension"));
    QPushButton* export_ = button("exportComparison", tr("Export…"), [this] { exportReport(); });
    QPushButton* compare_ = button("newComparison", tr("Compare…"), [this] { ask(); }, "primary");
    QProgressBar* bar_ = new QProgressBar;
    QWidget* running_;
    QLabel* filterName_ = named("filterName", label({}, "muted"));
    QWidget* replaced_;
    QStackedWidget* stack_ = new QStackedWidget;
    EmptyState* empty_ = new EmptyState("models");
    QTableWidget* overview_ = table("overview");
    CostChart* chart_ = named("costs", new CostChart);
    QLabel* selected_ = named("selected", label({}, "heading"));
    QPushButton* asMember_ =
        button("adoptMember", tr("Add to the ensemble"), [this] { adoptSelected(MethodRole::Member); });
    QPushButton* asFilter_ =
        button("adoptFilter", tr("Use as the filter"), [this] { adoptSelected(MethodRole::Filter); });
    QTableWidget* labels_ = table("byLabel");
    QTableWidget* contrasts_ = table("contrasts");
    QLabel* remarks_ = named("remarks", paragraph({}, "muted"));
};

} // namespace crivo::ui
