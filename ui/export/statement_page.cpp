#include <QPlainTextEdit>

#include "core/workflows/export/data_statement.h"
#include "ui/page_table.h"

namespace crivo::ui {
namespace {

/// The form for the data statement. What is typed is saved when the page is left.
class StatementPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(StatementPage)

public:
    static QString pageTitle() { return tr("Data statement"); }

    explicit StatementPage(Workspace& workspace) : Page(workspace, pageTitle(), Project::Topic::Documents) {
        header()->addWidget(button("saveStatement", tr("Save"), [this] { save(); }, "primary"));
        auto* form = new QGridLayout;
        form->setContentsMargins({});
        form->setHorizontalSpacing(20);
        form->setVerticalSpacing(12);
        const auto fields = statementFields();
        for (int place = 0; place < std::ssize(fields); ++place) {
            const bool isAlone = place % 2 == 0 && place + 1 == std::ssize(fields);
            form->addLayout(buildField(fields[place]), place / 2, place % 2, 1, isAlone ? 2 : 1);
            form->setRowStretch(place / 2, fields[place].isShort ? 0 : 1);
            form->setColumnStretch(place % 2, 1);
        }
        body()->addWidget(
            paragraph(tr("These answers go into the report and the dataset's card, as you write them."), "muted"));
        body()->addWidget(scrolling(form), 1);
        setFocusProxy(editors_.at(std::string(fields.front().name)));
    }

    bool leave() override {
        DataStatement edited;
        for (const auto& [name, editor] : editors_)
            if (editor->document()->isModified())
                edited[name] = editor->toPlainText().toStdString();
        if (!edited.empty() &&
            !banner()->attempt([&] { updateDataStatement(project(), me(), edited); }, tr("Not saved.")))
            return !workspace().member().lead ||
                   project().isUnclaimed(); // They could never save it, so do not hold them here.
        for (const auto& [name, editor] : editors_)
            editor->document()->setModified(false);
        return true;
    }

private:
    QLayout* buildField(const StatementField& field) {
        auto* editor = named(QString::fromUtf8(field.name), new QPlainTextEdit);
        editor->setAccessibleName(field.title());
        editor->setAccessibleDescription(field.question());
        editor->setTabChangesFocus(true);
        editor->setSizePolicy(QSizePolicy::Expanding, field.isShort ? QSizePolicy::Fixed : QSizePolicy::Ignored);
        editor->setMinimumHeight(3 * fontMetrics().height());
        if (field.isShort)
            editor->setFixedHeight(fontMetrics().height() + 22);
        editors_.emplace(field.name, editor);
        QVBoxLayout* parts = column({label(field.title(), "heading"), paragraph(field.question(), "muted"), editor}, 4);
        parts->setStretch(2, 1);
        return parts;
    }

    // A sync may change one field while another is being typed in.
    void refresh() override {
        DataStatement statement = readDataStatement(project());
        for (const auto& [name, editor] : editors_)
            if (!editor->document()->isModified() && editor->toPlainText().trimmed() != qt(statement[name]))
                editor->setPlainText(qt(statement[name]));
    }

    void save() {
        banner()->dismiss();
        if (leave() && banner()->text().isEmpty())
            banner()->inform(tr("Saved."));
    }

    std::map<std::string, QPlainTextEdit*> editors_;
};

const bool registered = listPage<StatementPage>(Section::Export, 15, "statement");

} // namespace
} // namespace crivo::ui
