#include "ui/widgets/dialogs.h"

#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>

#include "core/base/job_runner.h"
#include "ui/widgets/parts.h"

namespace crivo::ui {
namespace {

class QuestionDialog : public QDialog {
public:
    QuestionDialog(QWidget* parent, const QString& title, const QString& text, QWidget* field, const QString& yes,
                   bool cancellable = true)
        : QDialog(parent) {
        setWindowTitle(title);
        setMinimumWidth(440);
        QPushButton* accept = button("accept", yes, [this] { QDialog::accept(); }, "primary");
        QPushButton* cancel = button("cancel", QDialog::tr("Cancel"), [this] { reject(); });
        auto* layout = column({label(title, "heading"), paragraph(text), row({Stretch(), cancel, accept})}, 12);
        layout->setContentsMargins(22, 20, 22, 18);
        if (field)
            layout->insertWidget(2, field);
        setLayout(layout);
        cancel->setVisible(cancellable);
        accept->setDefault(true);
        (field ? field : accept)->setFocus();
    }
};

/// Closing this dialog only asks the work to stop.
class ProgressDialog : public QDialog {
public:
    ProgressDialog(QWidget* parent, const QString& title, JobRunner& runner) : QDialog(parent), runner_(runner) {
        setObjectName("progress");
        setWindowTitle(title);
        setMinimumWidth(400);
        auto* bar = new QProgressBar;
        connect(&runner, &JobRunner::progressed, bar, [bar](double share) { bar->setValue(qRound(share * 100)); });
        connect(&runner, &JobRunner::idle, this, &QDialog::accept);
        setLayout(column({label(title, "heading"), bar,
                          row({Stretch(), button("cancel", QDialog::tr("Cancel"), [this] { reject(); })})},
                         14));
        layout()->setContentsMargins(22, 20, 22, 18);
    }

    void reject() override { runner_.interrupt(); }

private:
    JobRunner& runner_;
};

} // namespace

std::optional<QString> askText(QWidget* parent, const QString& title, const QString& question, const QString& initial) {
    auto* field = new QLineEdit(initial);
    field->selectAll();
    QuestionDialog dialog(parent, title, question, field, QDialog::tr("OK"));
    return dialog.exec() == QDialog::Accepted ? std::optional(field->text().trimmed()) : std::nullopt;
}

std::optional<int> askChoice(QWidget* parent, const QString& title, const QString& question,
                             const QStringList& choices) {
    auto* list = new QListWidget;
    list->ensurePolished(); // Choosing a row lays the rows out, and they need the style sheet's padding by then.
    list->addItems(choices);
    list->setCurrentRow(0);
    constexpr int mostRowsShown = 8;
    list->setFixedHeight(std::min(list->count(), mostRowsShown) * list->sizeHintForRow(0) + 2 * list->frameWidth());
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setMinimumWidth(std::min(list->sizeHintForColumn(0) + 2 * list->frameWidth(), 800));
    QuestionDialog dialog(parent, title, question, list, QDialog::tr("OK"));
    return dialog.exec() == QDialog::Accepted && list->currentRow() >= 0 ? std::optional(list->currentRow())
                                                                         : std::nullopt;
}

bool confirm(QWidget* parent, const QString& title, const QString& question, const QString& yes, QWidget* detail) {
    return QuestionDialog(parent, title, question, detail, yes).exec() == QDialog::Accepted;
}

void tell(QWidget* parent, const QString& title, const QString& message, QWidget* detail) {
    QuestionDialog(parent, title, message, detail, QDialog::tr("Close"), false).exec();
}

void runWithProgress(QWidget* parent, const QString& title, const std::function<void(const Progress&)>& work) {
    std::exception_ptr failure;
    JobRunner runner;
    ProgressDialog dialog(parent, title, runner);
    runner.run(
        [&](const Progress& progress) {
            try {
                work(progress);
            } catch (...) {
                failure = std::current_exception();
            }
            return true;
        },
        [](bool) {});
    dialog.exec();
    if (runner.busy()) // The program is ending.
        throw Cancelled();
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace crivo::ui
