#pragma once

#include <QStackedWidget>

#include "core/workflows/active_learning/deep_predictions.h"
#include "ui/page.h"
#include "ui/training/encoder_bar.h"
#include "ui/widgets/empty_state.h"

namespace crivo::ui {

/// The deep loop: its encoder, its training, and the history of its models with how each did.
class EnsemblePage : public Page {
    Q_OBJECT

public:
    static QString pageTitle() { return tr("Ensemble"); }

    explicit EnsemblePage(Workspace& workspace);

protected:
    void refresh() override;

private:
    struct Shown {
        std::string id;
        bool damaged = false;
        Dimension dimension;
        DeepPredictions::Confusion confusion;
    };

    QWidget* buildResults();
    void listModels();
    void showModel(Shown shown);
    void showScores(const DeepModel& model, const DeepModel::Part& part);
    void showConfusion();
    QString labelAt(int position) const;
    void openCell(int truth, int predicted);
    void editOptions();
    void use(const std::string& id);

    DeepLoop& loop_;
    std::vector<DeepModel> models_;
    Shown shown_;
    QComboBox* dimension_ = comboBox("dimension", tr("Dimension"));
    QPushButton* train_;
    Banner* failure_ = new Banner("failure");
    EncoderBar* encoder_;
    QStackedWidget* stack_ = new QStackedWidget;
    QComboBox* model_ = comboBox("model", tr("Model"));
    QPushButton* use_;
    QPushButton* retire_;
    QLabel* verdict_ = named("verdict", paragraph());
    QTableWidget* scores_ = table("scores");
    QTableWidget* confusion_ = table("confusion");
    QWidget* tables_ = nullptr;
    QLabel* notes_ = named("notes", paragraph({}, "muted"));
};

} // namespace crivo::ui
