#pragma once

#include <QStackedWidget>

#include "core/workflows/estimates/model_history.h"
#include "core/workflows/estimates/tagger_score.h"
#include "ui/charts/line_chart.h"
#include "ui/page.h"
#include "ui/widgets/empty_state.h"

namespace crivo::ui {

/// Shows the filter's learning curve and quality, and lets a lead restore an earlier model. For a span dimension, it
/// shows the tagger's score.
class ModelsPage : public Page {
    Q_OBJECT

public:
    static QString pageTitle() { return tr("Filter"); }

    explicit ModelsPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    void showHistory(ModelHistory history);
    void showSelected();
    void showTagger(const TaggerScore& score);
    void advise();
    void goBackTo(std::size_t point);

    ModelHistory history_;
    QComboBox* dimension_ = comboBox("dimension", tr("Dimension"));
    Banner* advice_ = new Banner("advice");
    QStackedWidget* stack_ = new QStackedWidget;
    EmptyState* empty_ = new EmptyState("models");
    LineChart* chart_ = named("curve", new LineChart(tr("The learning curve"), tr("Labelled posts learned from")));
    QLabel* selected_ = named("selected", label({}, "heading"));
    QPushButton* use_;
    QTableWidget* quality_ = table("quality");
    QLabel* basis_ = paragraph({}, "muted");
    QLabel* taggerScore_ = named("taggerScore", paragraph({}, "heading"));
    QLabel* deepTagger_ = named("deepTagger", paragraph());
    QTableWidget* taggerQuality_ = table("taggerQuality");
    QLabel* taggerBasis_ = paragraph({}, "muted");
};

} // namespace crivo::ui
