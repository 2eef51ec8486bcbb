#include "ui/team/team_page.h"

#include "core/project/members.h"
#include "ui/page_table.h"
#include "ui/widgets/dialogs.h"

namespace crivo::ui {
namespace {

using Topic = Project::Topic;

QStringList namesOf(const std::vector<Member>& members) {
    QStringList names;
    for (const Member& member : members)
        names << qt(member.name);
    return names;
}

QString groupsOf(const Member& member) {
    QStringList groups;
    std::ranges::transform(member.groups, std::back_inserter(groups), qt);
    return groups.join(", ");
}

const bool registered = listPage<TeamPage>(Section::Team, 10, "team");

} // namespace

TeamPage::TeamPage(Workspace& workspace)
    : Page(workspace, pageTitle(), Topic::Members | Topic::Settings | Topic::Answers) {
    header()->addWidget(button("add", tr("Add a person…"), [this] { add(); }));
    body()->addWidget(members_, 1);
    body()->addLayout(buildActions());
    body()->addWidget(buildSharing());
    setFocusProxy(members_);
    connect(members_, &QTableWidget::currentCellChanged, this, &TeamPage::enableActions);
    for (QCheckBox* box : {inGold_, inTraining_}) {
        box->setToolTip(tr("Leaving someone out deletes nothing, and does not change agreement."));
        connect(box, &QCheckBox::clicked, this, [this] { withSelected(&TeamPage::saveInclusion); });
    }
}

void TeamPage::refresh() {
    const QSignalBlocker quietShare(auditShare_);
    const QSignalBlocker quietOverlap(overlap_);
    auditShare_->setValue(qRound(100 * project().settings().auditShare));
    overlap_->setValue(project().settings().overlap);
    workspace().read(
        runner(), [](const Project& project, const Progress&) { return status(project); },
        [this](Status status) { showStatus(std::move(status)); });
}

QLayout* TeamPage::buildActions() {
    const auto action = [this](const char* name, const QString& text, void (TeamPage::*perform)(Member)) {
        return button(name, text, [this, perform] { withSelected(perform); });
    };
    return row({action("rename", tr("Rename…"), &TeamPage::rename), action("groups", tr("Groups…"), &TeamPage::regroup),
                lead_ = action("lead", tr("Make a lead"), &TeamPage::toggleLead),
                merge_ = action("merge", tr("Merge into…"), &TeamPage::merge),
                separate_ = action("separate", tr("Undo a merge…"), &TeamPage::separate), Stretch(), inGold_, label(),
                inTraining_});
}

QWidget* TeamPage::buildSharing() {
    auditShare_->setRange(0, 100);
    auditShare_->setSuffix(tr("%"));
    auditShare_->setAccessibleName(tr("Audit share"));
    overlap_->setRange(1, 50);
    overlap_->setAccessibleName(tr("People for each audit post"));
    for (QSpinBox* box : {auditShare_, overlap_}) {
        box->setKeyboardTracking(false);
        box->setMinimumWidth(80);
        connect(box, &QSpinBox::valueChanged, this, &TeamPage::saveSharing);
    }
    return card(
        column({label(tr("The random audit"), "heading"),
                paragraph(tr("Part of everyone's queue is drawn at random and shown with no suggestion. Those posts "
                             "go to more than one person, so they measure both agreement and the model. All others go "
                             "to one person."),
                          "muted"),
                row({label(tr("Share of the queue")), auditShare_, label(), label(tr("People for each post")), overlap_,
                     Stretch()},
                    12)}));
}

void TeamPage::showStatus(Status status) {
    status_ = std::move(status);
    QList<QStringList> rows;
    for (const MemberCounts& tally : status_.members) {
        const QStringList aliases = namesOf(project().roster().aliasesOf(tally.member.id));
        const QString name = qt(tally.member.name);
        rows.append({aliases.isEmpty() ? name : tr("%1 (also %2)").arg(name, aliases.join(", ")), roleOf(tally.member),
                     groupsOf(tally.member), QLocale().toString(tally.labelled), QLocale().toString(tally.skipped),
                     QLocale().toString(tally.unclear)});
    }
    fill(members_, {tr("Name"), tr("Role"), tr("Groups"), tr("Labelled"), tr("Skipped"), tr("Unclear")}, rows);
    members_->setColumnWidth(1, 240);
    members_->setColumnWidth(2, 180);
    members_->selectRow(std::max(0, members_->currentRow()));
    enableActions();
}

void TeamPage::enableActions() {
    if (members_->currentRow() < 0 || members_->currentRow() >= std::ssize(status_.members))
        return;
    const Member& member = status_.members[members_->currentRow()].member;
    lead_->setText(member.lead ? tr("Make an annotator") : tr("Make a lead"));
    inGold_->setChecked(member.inGold);
    inTraining_->setChecked(member.inTraining);
    merge_->setEnabled(status_.members.size() > 1);
    separate_->setEnabled(!project().roster().aliasesOf(member.id).empty());
}

void TeamPage::withSelected(void (TeamPage::*action)(Member)) {
    if (members_->currentRow() >= 0)
        banner()->attempt(
            [&] { (this->*action)(project().roster()[status_.members[members_->currentRow()].member.id]); });
}

void TeamPage::add() {
    if (const auto name = askText(this, tr("Add a person"), tr("Their name, as it will appear in exports:")))
        banner()->attempt([&] { enrol(project(), name->toStdString()); });
}

void TeamPage::rename(Member member) {
    if (const auto name = askText(this, tr("Rename"), tr("Their labels move to the new name."), qt(member.name))) {
        member = project().roster()[member.id]; // A sync may have changed it while the dialog was open.
        member.name = name->toStdString();
        updateMember(project(), me(), member);
    }
}

void TeamPage::regroup(Member member) {
    if (const auto groups =
            askText(this, tr("Groups"), tr("The groups that %1 belongs to, with commas between:").arg(member.name),
                    groupsOf(member))) {
        member = project().roster()[member.id];
        member.groups = groupsIn(groups->toStdString());
        updateMember(project(), me(), member);
    }
}

void TeamPage::toggleLead(Member member) {
    member.lead = !member.lead;
    updateMember(project(), me(), member);
}

void TeamPage::saveInclusion(Member member) {
    member.inGold = inGold_->isChecked();
    member.inTraining = inTraining_->isChecked();
    updateMember(project(), me(), member);
}

void TeamPage::merge(Member member) {
    std::vector<Member> others = project().roster().members();
    std::erase_if(others, [&](const Member& other) { return other.id == member.id; });
    const QString question = tr("Who is “%1” the same person as? Where both names answered a post, the later answer "
                                "counts. This can be undone.")
                                 .arg(member.name);
    if (const auto into = askChoice(this, tr("Merge two names"), question, namesOf(others)))
        mergeMembers(project(), me(), member.id, others[*into].id);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): all the actions have one signature
void TeamPage::separate(Member member) {
    const std::vector<Member> aliases = project().roster().aliasesOf(member.id);
    if (const auto alias =
            askChoice(this, tr("Undo a merge"), tr("Which name belongs to a separate person?"), namesOf(aliases)))
        separateMember(project(), me(), aliases[*alias].name);
}

void TeamPage::saveSharing() {
    Settings settings = project().settings();
    settings.auditShare = auditShare_->value() / 100.0;
    settings.overlap = overlap_->value();
    banner()->attempt([&] { changeSettings(project(), me(), settings); });
}

} // namespace crivo::ui
