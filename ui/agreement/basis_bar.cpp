#include "ui/agreement/basis_bar.h"

#include "core/workflows/phases/phase.h"

namespace crivo::ui {

Basis::Basis(Workspace& workspace) : question{workspace.project().scheme().primary()} {
    options.viewer = workspace.member().id;
    connect(&workspace, &Workspace::memberChanged, this, [this, &workspace] {
        options.viewer = workspace.member().id;
        emit changed();
    });
    // The question refers to positions in the scheme, which may change, and annotators may be merged.
    connect(&workspace.project(), &Project::changed, this,
            [this, &project = workspace.project(), scheme = workspace.project().scheme()]() mutable {
                if (scheme != project.scheme()) {
                    scheme = project.scheme();
                    question = {scheme.primary()};
                }
                std::erase_if(options.annotators, [&](MemberId id) {
                    return std::ranges::count(project.roster().members(), id, &Member::id) == 0;
                });
            });
}

BasisBar::BasisBar(Workspace& workspace) : project_(workspace.project()), basis_(workspace.service<Basis>()) {
    assisted_->setToolTip(
        tr("People who saw the same suggestion agree more than they would have, so this overstates agreement."));
    people_->setMenu(peopleMenu_);
    people_->setMinimumWidth(150);
    setLayout(row({assisted_, phase_, people_}, 10));
    follow();

    connect(peopleMenu_, &QMenu::aboutToShow, this, &BasisBar::listPeople);
    connect(assisted_, &QCheckBox::toggled, this, [this](bool checked) {
        basis_.options.withAssisted = checked;
        emit basis_.changed();
    });
    connect(phase_, &QComboBox::currentIndexChanged, this, [this](int index) {
        basis_.options.phase = index > 0 ? std::optional(phase_->currentData().toInt()) : std::nullopt;
        emit basis_.changed();
    });
}

void BasisBar::follow() {
    const AgreementOptions& options = basis_.options;
    QList<std::pair<QString, QVariant>> items{{tr("All phases"), 0}};
    for (const Phase& phase : readPhases(project_))
        items.append({tr("Phase %1").arg(phase.number), phase.number});
    refill(phase_, items);
    phase_->setVisible(items.size() > 1);

    const QSignalBlocker quietPhase(phase_);
    const QSignalBlocker quietAssisted(assisted_);
    phase_->setCurrentIndex(std::max(0, phase_->findData(options.phase.value_or(0))));
    assisted_->setChecked(options.withAssisted);
    people_->setText(
        options.annotators.empty()
            ? tr("Everyone")
            : tr("%1 of %2 people").arg(options.annotators.size()).arg(project_.roster().members().size()));
}

void BasisBar::listPeople() {
    const Roster& roster = project_.roster();
    peopleMenu_->clear();
    peopleMenu_->addAction(tr("Everyone"), this, [this] { choosePeople({}); });
    for (const std::string& group : groupsOf(roster))
        peopleMenu_->addAction(plainCaption(tr("The group “%1”").arg(group)), this,
                               [this, members = membersOf(roster, group)] { choosePeople(members); });
    peopleMenu_->addSeparator();

    std::set<MemberId> chosen = basis_.options.annotators;
    if (chosen.empty())
        std::ranges::transform(roster.members(), std::inserter(chosen, chosen.end()), &Member::id);
    for (const Member& member : roster.members()) {
        std::set<MemberId> toggled = chosen;
        if (toggled.erase(member.id) == 0)
            toggled.insert(member.id);
        QAction* action =
            peopleMenu_->addAction(plainCaption(qt(member.name)), this, [this, toggled] { choosePeople(toggled); });
        action->setCheckable(true);
        action->setChecked(chosen.contains(member.id));
    }
}

void BasisBar::choosePeople(std::set<MemberId> people) {
    if (people.size() == project_.roster().members().size())
        people.clear();
    basis_.options.annotators = std::move(people);
    emit basis_.changed();
}

QString estimateOf(const stats::Alpha& alpha) {
    return alpha.value ? decimal(alpha.value->estimate) : "–";
}

QString intervalOf(const stats::Alpha& alpha) {
    return alpha.value ? BasisBar::tr("%1 to %2").arg(decimal(alpha.value->low), decimal(alpha.value->high)) : "";
}

} // namespace crivo::ui
