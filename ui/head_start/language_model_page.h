#pragma once

#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

#include "core/workflows/head_start/language_model.h"
#include "ui/page.h"

namespace crivo::ui {

/// Sets up the user's language model, and starts LLM jobs after showing what would be sent and where.
class LanguageModelPage : public Page {
    Q_OBJECT

public:
    static QString pageTitle() { return tr("Language model"); }

    explicit LanguageModelPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    QWidget* buildEndpoint();
    QWidget* buildJob();
    void showEndpoint();
    void showFields();
    LlmJobRequest request() const;
    bool agreeTo(const LlmJob& job, const QStringList& texts);
    void send();
    void list(bool onlyDisagreements);
    void forget();
    QString chosenAnnotator() const;

    QLineEdit* address_ = named("address", new QLineEdit);
    QLineEdit* model_ = named("model", new QLineEdit);
    QSpinBox* timeout_ = named("timeout", new QSpinBox);
    QSpinBox* parallel_ = named("parallel", new QSpinBox);
    QLabel* state_ = named("state", label({}, "badge"));
    QPushButton* off_ = nullptr;
    QFormLayout* fields_ = new QFormLayout;
    QComboBox* work_ = comboBox("work", tr("Work"));
    QComboBox* corpus_ = comboBox("corpus", tr("Corpus"));
    QLineEdit* language_ = named("language", new QLineEdit);
    QLineEdit* via_ = named("via", new QLineEdit);
    QSpinBox* count_ = named("count", new QSpinBox);
    QSpinBox* sample_ = named("sample", new QSpinBox);
    QPushButton* prompt_ = nullptr;
    QLabel* purpose_ = paragraph({}, "muted");
    QPushButton* send_ = button("send", tr("Review and send…"), [this] { send(); }, "primary");
    QTableWidget* annotators_ = table("annotators");
    QWidget* actions_ = nullptr;
};

} // namespace crivo::ui
