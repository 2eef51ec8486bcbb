#include "ui/team/annotators_page.h"

#include <QRandomGenerator>

#include "core/workflows/team/gold_checks.h"
#include "ui/agreement/open_posts.h"
#include "ui/page_table.h"
#include "ui/widgets/tables.h"

namespace crivo::ui {
namespace {

using Topic = Project::Topic;

/// The columns that count matches, which follow the name, the answers and the pace.
constexpr int firstMatchColumn = 3;
constexpr std::array matchColumns{&Profile::withGold, &Profile::suggestions, &Profile::checks, &Profile::practice};

const bool registered = listPage<AnnotatorsPage>(Section::Team, 20, "annotators");

} // namespace

AnnotatorsPage::AnnotatorsPage(Workspace& workspace)
    : Page(workspace, pageTitle(), Topic::Scheme | Topic::Members | Topic::Answers | Topic::Queue) {
    header()->addWidget(dimension_);
    shares_->setSelectionMode(QAbstractItemView::NoSelection);
    body()->addWidget(
        scrolling(column({figures_,
                          paragraph(tr("Gold here is the ruling, or what the others' votes give. Click a share to open "
                                       "the posts where the person differed."),
                                    "muted"),
                          buildTrials(), label(tr("How often each gives each label"), "heading"), shares_, Stretch()},
                         12)),
        1);
    setFocusProxy(figures_);
    connect(dimension_, &QComboBox::currentIndexChanged, this, &AnnotatorsPage::invalidate);
    onOpen(figures_, [this](int line, int cell) { openMisses(line, cell); });
}

void AnnotatorsPage::refresh() {
    const Scheme& scheme = project().scheme();
    QList<std::pair<QString, QVariant>> items;
    for (const Dimension& dimension : scheme.dimensions)
        items.append({qt(dimension.name), static_cast<qint64>(dimension.id)});
    if (dimension_->count() == 0) // Selects the primary dimension at first.
        refill(dimension_, {items[static_cast<qsizetype>(scheme.primary())]});
    refill(dimension_, items);
    dimension_->setVisible(items.size() > 1);

    items.clear();
    for (const bool lead : {false, true})
        for (const Member& member : project().roster().members())
            if (member.lead == lead)
                items.append({qt(member.name), static_cast<qint64>(member.id)});
    refill(person_, items);

    workspace().read(
        runner(),
        [id = DimensionId{dimension_->currentData().toLongLong()}](const Project& project, const Progress&) {
            const std::size_t position = project.scheme().positionOf(id).value_or(0);
            return std::pair(profiles(project, position), project.scheme().dimensions[position]);
        },
        [this](auto found) {
            profiles_ = std::move(found.first);
            showProfiles(found.second);
        });
}

QWidget* AnnotatorsPage::buildTrials() {
    count_->setRange(1, 1000);
    count_->setValue(usualGoldChecks);
    count_->setSuffix(tr(" posts"));
    count_->setAccessibleName(tr("How many posts"));
    return card(column(
        {label(tr("Posts with known answers"), "heading"),
         paragraph(tr("Practice comes first in the person's queue, with feedback on each post. Checks are hidden "
                      "among the others. Both use posts that a lead has labelled or ruled on, or that people agree on, "
                      "and practice starts with the practice set. Neither counts in gold, agreement or training."),
                   "muted"),
         row({person_, count_, button("practice", tr("Give as practice"), [this] { give(Reason::Practice); }),
              button("checks", tr("Hide as checks"), [this] { give(Reason::Check); }), Stretch()})}));
}

void AnnotatorsPage::showProfiles(const Dimension& dimension) {
    QList<QStringList> figures;
    QList<QStringList> shares;
    for (const Profile& profile : profiles_) {
        figures.append({qt(profile.member.name), QLocale().toString(profile.answers),
                        profile.seconds ? tr("%1 s").arg(decimal(*profile.seconds, 1)) : "–"});
        for (const auto matches : matchColumns)
            figures.back() << (profile.*matches).words();
        figures.back() << QLocale().toString(profile.goldChecksWaiting);
        shares.append({qt(profile.member.name)});
        for (const double share : profile.labelShares)
            shares.back() << (profile.answers > 0 ? percent(share) : "–");
    }
    fill(figures_,
         {tr("Name"), tr("Answers"), tr("Per post"), tr("Matches gold"), tr("Took suggestion"), tr("Checks right"),
          tr("Practice right"), tr("Still to do")},
         figures);
    for (int cell = 0; cell < std::ssize(matchColumns); ++cell)
        figures_->setColumnWidth(firstMatchColumn + cell, 130);
    QStringList header{tr("Name")};
    for (const Label& label : dimension.labels)
        header << qt(label.name);
    fill(shares_, header, shares);
    shares_->horizontalHeader()->setMinimumSectionSize(104);
    shares_->horizontalHeader()->setTextElideMode(Qt::ElideRight);
    fitHeight(figures_, 12);
    fitHeight(shares_, 12);
}

void AnnotatorsPage::openMisses(int line, int cell) {
    const int which = cell - firstMatchColumn;
    if (which < 0 || which >= std::ssize(matchColumns))
        return;
    const Profile& profile = profiles_[line];
    const QStringList captions{tr("Where %1 differs from gold"), tr("Where %1 overrode the suggestion"),
                               tr("Checks that %1 missed"), tr("Practice posts that %1 missed")};
    if (const Matches& matches = profile.*matchColumns[which]; !matches.missed.empty())
        openPosts(*this, workspace(), captions[which].arg(profile.member.name), matches.missed);
}

void AnnotatorsPage::give(Reason reason) {
    banner()->attempt([&] {
        std::size_t given = 0;
        workspace().lend(this, tr("Choosing posts"),
                         [&, lead = me(), annotator = MemberId{person_->currentData().toLongLong()},
                          count = count_->value()](Project& project, const Progress&) {
                             given = assignGoldChecks(project, lead, annotator, reason, count,
                                                      QRandomGenerator::global()->generate64());
                         });
        banner()->inform(
            tr("Posts given to %1: %2").arg(person_->currentText(), QLocale().toString(qulonglong{given})));
    });
}

} // namespace crivo::ui
