#include "ui/head_start/llm_dialogs.h"

#include <QCheckBox>
#include <QDialog>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QShowEvent>

#include "core/workflows/head_start/llm_prompt.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/post_text.h"

namespace crivo::ui {
namespace {

QPlainTextEdit* textBox(const QString& name, const QString& accessibleName) {
    auto* box = named(name, new QPlainTextEdit);
    box->setAccessibleName(accessibleName);
    box->setTabChangesFocus(true);
    return box;
}

class PromptDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(PromptDialog)

public:
    PromptDialog(QWidget* parent, Workspace& workspace) : QDialog(parent), workspace_(workspace) {
        setWindowTitle(tr("The prompt for labelling"));
        whole_->setReadOnly(true);
        QPushButton* save = button("accept", tr("Save"), [this] { accept(); }, "primary");
        auto* own = column({label(tr("Your instructions"), "heading"), instructions_, parent_, examples_,
                            paragraph(tr("The guidelines and the form of the reply are always added."), "muted")});
        auto* all = column({label(tr("What the model reads before each post"), "heading"), whole_});
        auto* sides = row({own, all}, 16);
        sides->setStretch(0, 1);
        sides->setStretch(1, 1);
        setLayout(column({problem_, sides,
                          row({button("reset", tr("Restore the default"), [this] { present({}); }), Stretch(),
                               button("cancel", tr("Cancel"), [this] { reject(); }), save})},
                         12));
        layout()->setContentsMargins(22, 20, 22, 18);
        save->setDefault(true);
        resize(920, 520);

        present(promptSettings(workspace.project()));
        connect(instructions_, &QPlainTextEdit::textChanged, this, &PromptDialog::preview);
        for (const QCheckBox* box : {parent_, examples_})
            connect(box, &QCheckBox::toggled, this, &PromptDialog::preview);
        preview();
    }

    void accept() override {
        if (problem_->attempt([&] { changePromptSettings(workspace_.project(), workspace_.member().id, settings()); }))
            QDialog::accept();
    }

private:
    llm::PromptSettings settings() const {
        return {instructions_->toPlainText().toStdString(), parent_->isChecked(), examples_->isChecked()};
    }

    void present(const llm::PromptSettings& settings) {
        instructions_->setPlainText(qt(settings.instructions));
        parent_->setChecked(settings.withParent);
        examples_->setChecked(settings.withExamples);
    }

    void preview() {
        problem_->attempt(
            [&] { whole_->setPlainText(qt(showLlmPrompt(workspace_.project(), workspace_.member().id, settings()))); });
    }

    Workspace& workspace_;
    Banner* problem_ = new Banner("problem");
    QPlainTextEdit* instructions_ = textBox("instructions", tr("Your instructions"));
    QPlainTextEdit* whole_ = textBox("wholePrompt", tr("What the model reads before each post"));
    QCheckBox* parent_ = named("withParent", new QCheckBox(tr("Send the post that a post replies to")));
    QCheckBox* examples_ =
        named("withExamples", new QCheckBox(tr("Send the guidelines' examples, with their rulings")));
};

class LabelList : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(LabelList)

public:
    explicit LabelList(const std::vector<LlmLabel>& labels) {
        QList<QStringList> rows;
        rows.reserve(std::ssize(labels));
        for (const LlmLabel& each : labels)
            rows.append({excerpt(each.post.text, 140), qt(each.dimension), labelsInWords(each.model),
                         labelsInWords(each.people)});
        QTableWidget* list = table("labels");
        fill(list, {tr("Post"), tr("Dimension"), tr("Model"), tr("People")}, rows);
        list->horizontalHeader()->setDefaultSectionSize(140);
        QPlainTextEdit* post = textBox("post", tr("Post"));
        post->setReadOnly(true);
        post->setFixedHeight(90);
        connect(list, &QTableWidget::currentCellChanged, post, [post, &labels](int chosen) {
            if (chosen >= 0)
                post->setPlainText(qt(labels[chosen].post.id) + ": " + qt(llm::partSent(labels[chosen].post.text)));
        });
        list->setCurrentCell(0, 0);
        setLayout(column({list, post}));
        layout()->setContentsMargins({});
        setFocusProxy(list);
    }

protected:
    /// A dialog opens at the size of a short question.
    void showEvent(QShowEvent* event) override {
        if (!event->spontaneous())
            window()->resize(920, 620);
    }
};

} // namespace

void editPrompt(QWidget* parent, Workspace& workspace) {
    PromptDialog(parent, workspace).exec();
}

void showLabels(QWidget* parent, const QString& title, const QString& summary, const std::vector<LlmLabel>& labels) {
    tell(parent, title, summary, labels.empty() ? nullptr : new LabelList(labels));
}

void showTrial(QWidget* parent, const LlmTrial& trial) {
    const QString advice = trial.disagreements.empty()
                               ? Message::tr("There is no disagreement to show.")
                               : Message::tr(
                                     "It disagrees with people on these posts. If you edit the prompt to suit "
                                     "them, try another sample afterwards, since this one will score too high.");
    const QStringList parts{trial.lines().join('\n'), trial.counts.lines().join(" · "), advice};
    showLabels(parent, Message::tr("The trial of the prompt"), parts.join("\n\n"), trial.disagreements);
}

} // namespace crivo::ui
