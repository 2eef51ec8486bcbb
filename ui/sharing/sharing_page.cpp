#include "ui/sharing/sharing_page.h"

#include <QFileDialog>

#include "core/base/error.h"
#include "ui/page_table.h"
#include "ui/sharing/claiming.h"
#include "ui/widgets/dialogs.h"

namespace crivo::ui {
namespace {

const bool registered = listPage<SharingPage>(Section::Team, 40, "sharing", Audience::Everyone);

} // namespace

SharingPage::SharingPage(Workspace& workspace)
    : Page(workspace, pageTitle(), Project::Topic::Members | Project::Topic::Answers), loop_(workspace.loops().sync) {
    body()->addWidget(buildPlace());
    body()->addWidget(buildBundles());
    body()->addWidget(copies_, 1);
    body()->addStretch();
    setFocusProxy(place_);
    connect(&loop_, &SyncLoop::advanced, this, &SharingPage::invalidate);
    connect(place_, &PlaceField::entered, sync_, &QPushButton::click);
    connect(place_, &PlaceField::edited, this, &SharingPage::describePlace);
}

void SharingPage::refresh() {
    const QString address = loop_.address() ? loop_.address()->shown() : QString();
    if (std::exchange(shownAddress_, address) != address)
        place_->setText(address);
    state_->setText(state());
    constexpr qsizetype shown = 3;
    const QStringList problems = loop_.problems();
    problems.isEmpty() ? problems_->dismiss() : problems_->complain(problems.mid(0, shown).join('\n'));
    sync_->setText(loop_.address() ? tr("Sync now") : tr("Start sharing"));
    stop_->setVisible(loop_.address().has_value());
    claim_->setVisible(loop_.address() && !project().isPersonal() && project().owner().id != me());
    describePlace();
    showColleagues();
}

QString SharingPage::state() const {
    if (!loop_.address())
        return tr("This project is not shared");
    const auto& report = loop_.lastReport();
    if (!report)
        return loop_.problems().isEmpty() ? tr("Syncing…") : tr("Not synced. Your work is saved on this computer");
    if (report->putOff)
        return tr("A large update is waiting");
    const QString time = moment(loop_.lastSuccess());
    if (report->waiting > 0)
        return tr("Synced %1. Some files are still on their way").arg(time);
    return loop_.hasUnsent() ? tr("Synced %1. Your latest work will be sent soon").arg(time)
                             : tr("Synced %1").arg(time);
}

QWidget* SharingPage::buildPlace() {
    sync_ = button("sync", {}, [this] { sync(); }, "primary");
    stop_ = button("stop", tr("Stop sharing"), [this] {
        banner()->dismiss();
        banner()->attempt([this] { loop_.stop(); });
    });
    claim_ = button("claim", tr("Make this copy mine"), [this] {
        banner()->attempt([this] { claimAs(this, workspace(), qt(workspace().member().name)); });
    });
    return card(column({state_, problems_, place_, trust_, row({sync_, stop_, claim_, Stretch()})}, 10));
}

QWidget* SharingPage::buildBundles() {
    QPushButton* save = button("saveBundle", tr("Save a bundle…"), [this] {
        const QFileInfo file(project().path());
        const QString proposed = file.dir().filePath(file.completeBaseName() + ".crivo-bundle");
        // An existing bundle is extended, not overwritten, so no confirmation is needed.
        const QString path = QFileDialog::getSaveFileName(this, tr("Save a bundle"), proposed, bundleFilter(), nullptr,
                                                          QFileDialog::DontConfirmOverwrite);
        if (!path.isEmpty())
            exchange(path.endsWith(".crivo-bundle") ? path : path + ".crivo-bundle", false);
    });
    QPushButton* take = button("takeBundle", tr("Import a bundle…"), [this] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Import a bundle"), {}, bundleFilter());
            !path.isEmpty())
            exchange(path, true);
    });
    QHBoxLayout* line = row(
        {column(
             {label(tr("By hand"), "heading"),
              paragraph(tr("A bundle is one file with all the posts and labels, to send by email or on a USB drive."),
                        "muted")},
             4),
         save, take});
    line->setStretch(0, 1);
    return card(line);
}

void SharingPage::describePlace() {
    trust_->setText(place_->isServer() ? tr("The server lets in only members, takes each one's own work, and leaves "
                                            "the rest to leads. “crivo host” prepares it.")
                                       : tr("Use a folder on a network drive, or one that Nextcloud, Syncthing or "
                                            "Dropbox shares. Others then choose “Join a "
                                            "team” and name the same folder. Whoever can write to it is trusted: they "
                                            "can read everything, and act as anyone."));
}

void SharingPage::showColleagues() {
    QList<QStringList> rows;
    for (const auto& [member, lastLabel] : colleagues(project()))
        rows.append({member.id == project().owner().id ? tr("%1 (this copy)").arg(member.name) : qt(member.name),
                     member.lead ? tr("Lead") : tr("Annotator"), lastLabel ? moment(*lastLabel) : tr("None yet")});
    fill(copies_, {tr("Has a copy"), tr("Role"), tr("Latest label received")}, rows);
    copies_->setColumnWidth(1, 140);
    copies_->setColumnWidth(2, 220);
    copies_->setVisible(!rows.isEmpty());
}

void SharingPage::sync() {
    banner()->attempt([&] {
        if (project().isUnclaimed() && !askWhoUsesCopy(this, workspace()))
            return;
        const bool same = loop_.address() && place_->text() == shownAddress_;
        const TeamAddress address = same && !place_->hasCredentials() ? *loop_.address() : place_->address();
        SyncReport report;
        try {
            report = loop_.syncNow(address, {.mustExist = same});
        } catch (const EmptyPlace& doubt) {
            const QStringList answers{tr("No, the path is wrong"), tr("Yes, and I will tell the others to move too")};
            if (askChoice(this, tr("Move the team to this folder?"), messageOf(doubt), answers) != 1)
                return;
            report = loop_.syncNow(address, {.newPlace = true});
        }
        place_->setText(shownAddress_);
        if (address.kind() != TeamAddress::Kind::Bundle)
            report.problems.clear(); // They are already shown beside the address until they are solved.
        tell(report);
    });
}

void SharingPage::exchange(const QString& bundle, bool receiveOnly) {
    banner()->attempt([&] { tell(loop_.syncNow(TeamAddress(bundle), {.receiveOnly = receiveOnly})); });
}

void SharingPage::tell(const SyncReport& report) {
    report.problems.isEmpty() ? banner()->inform(report.summary())
                              : banner()->complain(report.summary() + ' ' + report.problems.front());
}

} // namespace crivo::ui
