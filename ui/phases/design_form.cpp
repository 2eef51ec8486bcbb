#include "ui/phases/design_form.h"

#include "core/workflows/phases/planning.h"

namespace crivo::ui {

DesignForm::DesignForm(QObject* parent, const Project& project, const PhasePlan& plan)
    : QObject(parent),
      wanted_(plan.overlapKind == sampling::Overlap::Common ? 0 : plan.readers),
      designs_(named("designs", boxed(column({label(tr("If every post has"), "muted"), buttons_}, 6)))) {
    overlap_->setRange(0, 100);
    overlap_->setSuffix(tr("%"));
    overlap_->setAccessibleName(tr("Overlap"));
    overlap_->setToolTip(tr("The share of the posts that more than one person reads. Agreement is measured on these."));
    overlap_->setValue(qRound(100 * (plan.annotators.size() > 1 ? plan.overlap : proposedOverlap(project, 2))));
    extra_->setToolTip(
        tr("A post on which no answer has a majority goes to one more annotator. That answer counts "
           "for gold, and not for agreement."));
    extra_->setChecked(plan.extraReader);
    buttons_->setSpacing(6);

    groups_->setAccessibleName(tr("Groups to mix"));
    groups_->setToolTip(
        tr("Each post's readers come from the ticked groups as evenly as possible. People in none of "
           "them count as one more group."));
    groups_->setFlow(QListView::LeftToRight);
    groups_->setWrapping(true);
    groups_->setResizeMode(QListView::Adjust);
    groups_->setFixedHeight(groups_->fontMetrics().lineSpacing() * 7 / 2);
    for (const std::string& group : annotatorGroups(project))
        (new QListWidgetItem(qt(group), groups_))
            ->setCheckState(std::ranges::contains(plan.groups, group) ? Qt::Checked : Qt::Unchecked);

    connect(overlap_, &QSpinBox::valueChanged, this, &DesignForm::edited);
    connect(readers_, &QComboBox::currentIndexChanged, this, [this] {
        wanted_ = readers_->currentData().toInt();
        emit edited();
    });
    connect(extra_, &QCheckBox::toggled, this, &DesignForm::edited);
    connect(groups_, &QListWidget::itemChanged, this, &DesignForm::edited);
}

void DesignForm::addRowsTo(QFormLayout* form) {
    form->addRow(tr("Overlap"), row({overlap_, label(tr("read by")), readers_}));
    form->addRow(QString(), extra_);
    form->addRow(tr("Mix groups"), groups_);
    form->setRowVisible(groups_, groups_->count() > 0);
}

void DesignForm::setPeople(std::size_t people) {
    if (std::exchange(people_, people) != people) {
        const QSignalBlocker quiet(readers_);
        readers_->clear();
        for (int readers = 2; std::cmp_less(readers, people); ++readers)
            readers_->addItem(tr("%L1 people").arg(readers), readers);
        readers_->addItem(tr("everyone"), 0);
        const int place = readers_->findData(wanted_);
        readers_->setCurrentIndex(place < 0 ? readers_->count() - 1 : place);
    }
    const bool shared = people > 1 && overlap_->value() > 0;
    overlap_->setEnabled(people > 1);
    readers_->setEnabled(shared && people > 2);
    extra_->setEnabled(shared && readers_->currentData() != 0);
    groups_->setEnabled(extra_->isEnabled());
}

void DesignForm::apply(PhasePlan& plan) const {
    const int people = static_cast<int>(plan.annotators.size());
    plan.overlap = people > 1 ? overlap_->value() / 100.0 : 0;
    plan.overlapKind = wanted_ == 0 ? sampling::Overlap::Common : sampling::Overlap::Spread;
    plan.readers = std::clamp(wanted_, 2, std::max(2, people));
    plan.extraReader = extra_->isEnabled() && extra_->isChecked();
    for (int place = 0; groups_->isEnabled() && place < groups_->count(); ++place)
        if (groups_->item(place)->checkState() == Qt::Checked)
            plan.groups.push_back(groups_->item(place)->text().toStdString());
}

void DesignForm::showDesigns(const std::vector<Design>& designs, const PhasePlan& plan) {
    clear(buttons_);
    const std::size_t readers = plan.overlap == 0 ? 1 : plan.readersOfOverlap();
    const bool forEveryPost = plan.overlap == 0 || plan.overlap == 1;
    for (int place = 0; const Design& design : designs) {
        const bool chosen = forEveryPost && design.readers == readers && design.extraReader == plan.extraReader;
        QPushButton* option = button(
            QString("design%1%2").arg(design.readers).arg(design.extraReader ? "+" : ""),
            design.title() + '\n' + workTime(design.hours), [this, design] { choose(design); },
            chosen ? "primary" : "");
        option->setAutoDefault(false);
        buttons_->addWidget(option, 0, place++);
    }
    designs_->setVisible(designs.size() > 1);
}

void DesignForm::choose(const Design& design) {
    {
        const QSignalBlocker quiet(this);
        overlap_->setValue(design.readers == 1 ? 0 : 100);
        extra_->setChecked(design.extraReader);
        if (design.readers > 1)
            readers_->setCurrentIndex(static_cast<int>(design.readers) - 2);
    }
    emit edited();
}

} // namespace crivo::ui
