#include "ui/team/study_dialog.h"

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

#include "ui/widgets/banner.h"

namespace crivo::ui {
namespace {

class StudyDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(StudyDialog)

public:
    StudyDialog(QWidget* parent, const CrowdStudy& study, const std::function<void(const CrowdStudy&)>& save)
        : QDialog(parent) {
        setWindowTitle(tr("Crowd study"));
        setMinimumWidth(620);
        auto* name = add("studyName", tr("Name"), new QLineEdit(qt(study.name)));
        auto* consent = add("consent", tr("Consent text"), new QPlainTextEdit(qt(study.consent)));
        auto* places = add("places", tr("Workers, at most"), number(study.places));
        auto* quota = add("quota", tr("Posts for each"), number(study.quota));
        auto* checks = add("checks", tr("Attention checks among them"), number(study.checks));
        auto* code = add("code", tr("Completion code"), new QLineEdit(qt(study.code)));
        auto* redirect = add("redirect", tr("Address to return to"), new QLineEdit(qt(study.redirect)));
        name->setEnabled(study.name.empty());
        consent->setTabChangesFocus(true);
        consent->setMinimumHeight(170);
        consent->setPlaceholderText(
            tr("Who runs the study, what workers will see, and what is done with their answers."));
        redirect->setPlaceholderText("https://app.prolific.com/submissions/complete?cc=…");

        auto* problem = new Banner("studyProblem");
        const auto finish = [=, this] {
            const CrowdStudy edited{name->text().simplified().toStdString(),
                                    consent->toPlainText().trimmed().toStdString(),
                                    quota->value(),
                                    checks->value(),
                                    places->value(),
                                    code->text().trimmed().toStdString(),
                                    redirect->text().trimmed().toStdString(),
                                    study.closed};
            if (problem->attempt([&] { save(edited); }))
                accept();
        };
        QPushButton* done = button("accept", tr("Save"), finish, "primary");
        setLayout(column({label(windowTitle(), "heading"), problem, form_,
                          row({Stretch(), button("cancel", QDialog::tr("Cancel"), [this] { reject(); }), done})},
                         12));
        layout()->setContentsMargins(22, 20, 22, 18);
        done->setDefault(true);
    }

private:
    static QSpinBox* number(int value) {
        auto* box = new QSpinBox;
        box->setRange(0, 100'000);
        box->setValue(value);
        box->setMaximumWidth(120);
        return box;
    }

    template <class Field>
    Field* add(const char* name, const QString& caption, Field* field) {
        named(name, field)->setAccessibleName(caption);
        form_->addRow(caption, field);
        return field;
    }

    QFormLayout* form_ = new QFormLayout;
};

} // namespace

bool editStudy(QWidget* parent, const CrowdStudy& study, const std::function<void(const CrowdStudy&)>& save) {
    return StudyDialog(parent, study, save).exec() == QDialog::Accepted;
}

} // namespace crivo::ui
