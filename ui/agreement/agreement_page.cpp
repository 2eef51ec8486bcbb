#include "ui/agreement/agreement_page.h"

#include <QGridLayout>

#include "core/scheme/kinds.h"
#include "core/workflows/estimates/withheld.h"
#include "ui/agreement/open_posts.h"
#include "ui/charts/interval_bar.h"
#include "ui/page_table.h"
#include "ui/widgets/empty_state.h"

namespace crivo::ui {
namespace {

using Topic = Project::Topic;

const bool registered = listPage<AgreementPage>(Section::Agreement, 10, "agreement");

} // namespace

AgreementPage::AgreementPage(Workspace& workspace)
    : Page(workspace, pageTitle(), Topic::Scheme | Topic::Members | Topic::Answers | Topic::Documents),
      basis_(workspace.service<Basis>()),
      bar_(new BasisBar(workspace)) {
    header()->addWidget(bar_);
    body()->addWidget(
        paragraph(tr("Krippendorff's alpha, with a 95% interval: 1 is full agreement and 0 is chance. From "
                     "0.800 it is reliable, and from 0.667 tentative."),
                  "muted"));
    body()->addWidget(scrolling(cards_), 1);
    connect(&basis_, &Basis::changed, this, &AgreementPage::invalidate);
    connect(&lister_, &JobRunner::failed, banner(), &Banner::complain);
}

void AgreementPage::refresh() {
    bar_->follow();
    workspace().read(
        runner(),
        [options = basis_.options](const Project& project, const Progress&) { return agreement(project, options); },
        [this](const std::vector<DimensionAgreement>& dimensions) { showResults(dimensions); });
}

void AgreementPage::showResults(const std::vector<DimensionAgreement>& dimensions) {
    clear(cards_);
    if (std::ranges::all_of(dimensions, [](const Agreement& dimension) { return dimension.alpha.units == 0; })) {
        auto* empty = new EmptyState("agreement");
        const QString withheld = withheldInWords(dimensions.empty() ? 0 : dimensions.front().withheld);
        empty->setText(
            tr("No agreement to measure yet"),
            !withheld.isEmpty()
                ? withheld
                : readingOf({}, Kind::Single) + ' ' +
                      tr("Have a second person label too. They get some of the same random posts as the first, "
                         "and agreement appears here."));
        cards_->addWidget(empty);
        return;
    }
    for (const DimensionAgreement& dimension : dimensions)
        cards_->addWidget(cardOf(dimension));
    cards_->addStretch(1);
}

QWidget* AgreementPage::cardOf(const DimensionAgreement& dimension) {
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(18);
    grid->setVerticalSpacing(0);
    grid->setColumnMinimumWidth(0, 190);
    grid->setColumnMinimumWidth(1, 56);
    grid->setColumnMinimumWidth(3, 96);
    grid->setColumnStretch(2, 1);
    const auto addRow = [&](const Agreement& agreement, bool main) {
        const int line = grid->rowCount();
        QLabel* estimate = label(estimateOf(agreement.alpha), main ? "title" : "");
        estimate->setToolTip((agreement.reading + '\n' + inWords(agreement.f1)).trimmed());
        grid->addWidget(paragraph(qt(agreement.name), main ? "title" : "muted"), line, 0);
        grid->addWidget(named(main ? "alpha" : "labelAlpha", estimate), line, 1);
        if (isComparable(dimension.kind))
            grid->addWidget(new IntervalBar(agreement.alpha.value, {tentativeAlpha, reliableAlpha}, main), line, 2);
        grid->addWidget(label(intervalOf(agreement.alpha), "muted"), line, 3);
        grid->addLayout(buttonsFor(agreement), line, 4);
    };

    addRow(dimension, true);
    QStringList basis{entryOf(dimension.kind).title(),
                      tr("posts with two or more answers: %L1").arg(dimension.alpha.units)};
    if (dimension.f1.spans)
        basis << inWords(dimension.f1);
    if (dimension.assisted > 0)
        basis << tr("answers left out as not blind: %L1").arg(dimension.assisted);
    if (dimension.withheld > 0)
        basis << tr("posts left out until you have answered them: %L1").arg(dimension.withheld);
    if (dimension.tieBreaks > 0)
        basis << tr("tie-breaks left out: %L1").arg(dimension.tieBreaks);
    auto* words = column(
        {named("reading", paragraph(dimension.reading)), named("basis", paragraph(basis.join(" · "), "muted"))}, 0);
    words->setContentsMargins(0, 0, 0, dimension.labels.empty() ? 0 : 8);
    grid->addLayout(words, grid->rowCount(), 0, 1, 5);
    if (dimension.alpha.value)
        for (const Agreement& label : dimension.labels)
            addRow(label, false);
    return card(grid);
}

QLayout* AgreementPage::buttonsFor(const Agreement& agreement) {
    const auto lookCloser = [this, question = agreement.question] {
        basis_.question = question;
        emit workspace().pageRequested("breakdown");
        emit basis_.changed();
    };
    const auto listPosts = [this, agreement] {
        workspace().read(
            lister_,
            [question = agreement.question, options = basis_.options](const Project& project, const Progress&) {
                return postsBehind(project, question, options);
            },
            [this, caption = tr("Agreement on “%1”, disputed posts first").arg(agreement.name)](auto posts) {
                openPosts(*this, workspace(), caption, std::move(posts));
            });
    };
    return row({withRole("page", iconButton("closer", "search", tr("Break it down"), lookCloser)),
                withRole("page", iconButton("open", "posts", tr("Open its posts"), listPosts))},
               0);
}

} // namespace crivo::ui
