#include <QFileDialog>
#include <QStackedWidget>

#include "core/workflows/invitations/pay_list.h"
#include "ui/page_table.h"
#include "ui/team/serving.h"
#include "ui/team/study_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/empty_state.h"

namespace crivo::ui {
namespace {

/// The crowd studies, and the workers of one of them.
class CrowdPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(CrowdPage)

public:
    static QString pageTitle() { return tr("Crowd"); }

    explicit CrowdPage(Workspace& workspace)
        : Page(workspace, pageTitle(), Project::Topic::Members), serving_(workspace.service<Serving>()) {
        const auto action = [this](const char* name, const QString& text, void (CrowdPage::*perform)()) {
            return button(name, text, [this, perform] {
                banner()->attempt([&] { (this->*perform)(); });
                invalidate();
            });
        };
        header()->addWidget(names_);
        header()->addWidget(action("newStudy", tr("New study…"), &CrowdPage::create));
        auto* none = new EmptyState("team");
        none->setText(tr("No crowd study yet"),
                      tr("A study is one link for many workers, from a platform such as Prolific. Each agrees to your "
                         "consent text, labels a set number of posts, and gets a completion code."));
        close_ = action("closeStudy", tr("Close the study…"), &CrowdPage::toggleClosed);
        stack_->addWidget(none);
        stack_->addWidget(
            boxed(column({summary_, workers_,
                          row({action("editStudy", tr("Edit…"), &CrowdPage::edit),
                               action("studyLink", tr("New link…"), &CrowdPage::replaceLink), close_, Stretch(),
                               action("payList", tr("Save the pay list…"), &CrowdPage::savePayList)})},
                         12)));
        body()->addWidget(stack_, 1);
        connect(names_, &QComboBox::currentIndexChanged, this, [this] { invalidate(); });
        connect(&clock_, &QTimer::timeout, this, [this] { invalidate(); });
        clock_.setSingleShot(true);
    }

private:
    void refresh() override {
        QList<std::pair<QString, QVariant>> items;
        for (const CrowdStudy& each : readStudies(InvitationStore(project())))
            items.append({qt(each.name), qt(each.name)});
        refill(names_, items);
        names_->setVisible(!items.isEmpty());
        stack_->setCurrentIndex(items.isEmpty() ? 0 : 1);
        if (items.isEmpty())
            return;
        const CrowdStudy shown = study();
        workspace().read(
            runner(),
            [name = shown.name](const Project& project, const Progress&) {
                return readWorkers(project, InvitationStore(project), name);
            },
            [this, shown](const std::vector<WorkerRecord>& workers) { showWorkers(shown, workers); });
    }

    CrowdStudy study() const {
        return findStudy(InvitationStore(project()), names_->currentText().toStdString()).value();
    }

    void showWorkers(const CrowdStudy& shown, const std::vector<WorkerRecord>& workers) {
        summary_->setText(shown.summary(workers.size()));
        close_->setText(shown.closed ? tr("Reopen the study") : tr("Close the study…"));
        QList<QStringList> rows;
        for (const WorkerRecord& worker : workers)
            rows.append({qt(worker.id), qt(worker.invitation.member.name), worker.standing(),
                         QLocale().toString(worker.invitation.labelled), worker.checks.words()});
        fill(workers_, {tr("Worker"), tr("Name in the project"), tr("State"), tr("Labelled"), tr("Checks right")},
             rows);
        workers_->setColumnWidth(1, 200);
        workers_->setColumnWidth(4, 140);
        if (serving_.server())
            clock_.start(std::chrono::seconds(3));
    }

    void save(const CrowdStudy& edited) {
        workspace().lend(this, tr("Saving the study"), [&](Project& project, const Progress&) {
            InvitationStore store(project);
            saveStudy(project, store, edited);
        });
    }

    void create() {
        const QString url = serving_.url();
        std::string name;
        const bool saved = editStudy(this, {}, [&](const CrowdStudy& edited) {
            name = edited.name;
            if (findStudy(InvitationStore(project()), name))
                throw Error(tr("There is already a study called “%1”.").arg(name));
            save(edited);
        });
        if (!saved)
            return;
        invalidate();
        names_->setCurrentText(qt(name));
        makeLink(name, url);
    }

    void edit() {
        editStudy(this, study(), [this](const CrowdStudy& edited) { save(edited); });
    }

    void replaceLink() {
        const QString url = serving_.url();
        if (confirm(this, tr("Replace the link?"), tr("The study's present link will admit no more workers."),
                    tr("Replace")))
            makeLink(study().name, url);
    }

    void makeLink(const std::string& name, const QString& url) {
        InvitationStore store(project());
        showLink(this, tr("The study's link"),
                 tr("Give it to Prolific as the study's address. Prolific fills in each worker's id. Crivo cannot show "
                    "it again."),
                 newStudyLink(store, name, url), false);
    }

    void toggleClosed() {
        CrowdStudy changed = study();
        changed.closed = !changed.closed;
        if (!changed.closed || confirm(this, tr("Close the study?"),
                                       tr("Nobody else can join. Workers who have begun get no more posts, and are "
                                          "shown the completion code."),
                                       tr("Close the study")))
            save(changed);
    }

    void savePayList() {
        const QString path = QFileDialog::getSaveFileName(this, tr("Save the pay list"),
                                                          QFileInfo(project().path()).dir().filePath("pay-list.csv"),
                                                          tr("Tables (*.csv)"));
        if (path.isEmpty())
            return;
        workspace().lend(this, tr("Saving the pay list"), [&, name = study().name](Project& project, const Progress&) {
            writePayList(project, readWorkers(project, InvitationStore(project), name), path);
        });
        banner()->inform(
            tr("Saved %1. It names the workers, so keep it apart from the data that you share.").arg(path));
    }

    Serving& serving_;
    QTimer clock_;
    QComboBox* names_ = comboBox("studies", tr("Study"));
    QStackedWidget* stack_ = new QStackedWidget;
    QLabel* summary_ = named("studySummary", paragraph({}, "muted"));
    QTableWidget* workers_ = table("workers");
    QPushButton* close_ = nullptr;
};

const bool registered = listPage<CrowdPage>(Section::Team, 50, "crowd", Audience::Leads, Placement::More);

} // namespace
} // namespace crivo::ui
