#include "ui/agreement/agreement_page.h"

#include <QGridLayout>

#include "ui/charts/interval_bar.h"
#include "ui/page_table.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/kinds.h"

namespace crivo::ui {
namespace {

using Topic = Project::Topic;

QString estimateOf(const stats::Alpha& alpha) {
    return alpha.value ? decimal(alpha.value->estimate) : "–";
}

QString intervalOf(const stats::Alpha& alpha) {
    return alpha.value ? AgreementPage::tr("%1 to %2").arg(decimal(alpha.value->low), decimal(alpha.value->high)) : "";
}

QWidget* cardOf(const DimensionAgreement& dimension) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(4);
    grid->setColumnMinimumWidth(0, 190);
    grid->setColumnMinimumWidth(1, 56);
    grid->setColumnMinimumWidth(3, 96);
    grid->setColumnStretch(2, 1);
    const auto addRow = [&](const Agreement& agreement, bool main) {
        const int line = grid->rowCount();
        QLabel* estimate = label(estimateOf(agreement.alpha), main ? "title" : "");
        estimate->setToolTip(agreement.reading);
        grid->addWidget(paragraph(qt(agreement.name), main ? "title" : "muted"), line, 0, Qt::AlignTop);
        grid->addWidget(named(main ? "alpha" : "labelAlpha", estimate), line, 1, Qt::AlignTop);
        grid->addWidget(new IntervalBar(agreement.alpha.value, {tentativeAlpha, reliableAlpha}, main), line, 2,
                        Qt::AlignBottom);
        grid->addWidget(label(intervalOf(agreement.alpha), "muted"), line, 3, main ? Qt::AlignVCenter : Qt::AlignTop);
    };

    addRow(dimension, true);
    QStringList basis{kindTitle(dimension.kind),
                      AgreementPage::tr("posts with two or more answers: %L1").arg(dimension.alpha.units)};
    if (dimension.assisted > 0)
        basis << AgreementPage::tr("answers left out as not blind: %L1").arg(dimension.assisted);
    auto* words = column({named("reading", paragraph(dimension.reading)), paragraph(basis.join(" · "), "muted")}, 0);
    words->setContentsMargins(0, 0, 0, dimension.labels.empty() ? 0 : 8);
    grid->addLayout(words, grid->rowCount(), 0, 1, 4);
    if (dimension.alpha.value)
        for (const Agreement& label : dimension.labels)
            addRow(label, false);
    return card(grid);
}

const bool listed = listPage<AgreementPage>(Section::Agreement, 10, "agreement");

} // namespace

AgreementPage::AgreementPage(Workspace& workspace)
    : Page(workspace, tr("Agreement"), Topic::Scheme | Topic::Members | Topic::Answers) {
    assisted_->setToolTip(
        tr("People who saw the same suggestion agree more than they would have, so this overstates agreement."));
    people_->setMenu(peopleMenu_);
    people_->setMinimumWidth(150);
    header()->addWidget(assisted_);
    header()->addWidget(people_);
    body()->addWidget(
        paragraph(tr("Krippendorff's alpha, with a 95% interval: 1 is full agreement and 0 is chance. From "
                     "0.800 it is reliable, and from 0.667 tentative."),
                  "muted"));
    body()->addWidget(scrolling(cards_), 1);
    connect(assisted_, &QCheckBox::toggled, this, &AgreementPage::invalidate);
    connect(peopleMenu_, &QMenu::aboutToShow, this, &AgreementPage::listPeople);
}

void AgreementPage::refresh() {
    AgreementOptions options{.withAssisted = assisted_->isChecked()};
    const std::vector<Member>& members = project().roster().members();
    for (const Member& member : members)
        if (!leftOut_.contains(member.id))
            options.annotators.insert(member.id);
    if (options.annotators.empty())
        leftOut_.clear();
    people_->setText(leftOut_.empty() ? tr("Everyone")
                                      : tr("%1 of %2 people").arg(options.annotators.size()).arg(members.size()));
    workspace().read(
        runner(), [options](const Project& project, const Progress&) { return agreement(project, options); },
        [this](const std::vector<DimensionAgreement>& dimensions) { showResults(dimensions); });
}

void AgreementPage::listPeople() {
    peopleMenu_->clear();
    for (const Member& member : project().roster().members()) {
        QAction* action = peopleMenu_->addAction(plainCaption(qt(member.name)), this, [this, id = member.id] {
            if (leftOut_.erase(id) == 0)
                leftOut_.insert(id);
            invalidate();
        });
        action->setCheckable(true);
        action->setChecked(!leftOut_.contains(member.id));
    }
}

void AgreementPage::showResults(const std::vector<DimensionAgreement>& dimensions) {
    clear(cards_);
    if (std::ranges::all_of(dimensions, [](const Agreement& dimension) { return dimension.alpha.units == 0; })) {
        auto* empty = new EmptyState("agreement");
        empty->setText(tr("No agreement to measure yet"), dimensions.front().reading + ' ' +
                                                              tr("Have a second person label too: they are given the "
                                                                 "first one's audit posts, and alpha appears here."));
        cards_->addWidget(empty);
        return;
    }
    for (const DimensionAgreement& dimension : dimensions)
        cards_->addWidget(cardOf(dimension));
    cards_->addStretch(1);
}

} // namespace crivo::ui
