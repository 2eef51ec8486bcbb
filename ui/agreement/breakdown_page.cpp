#include "ui/agreement/breakdown_page.h"

#include "core/scheme/kinds.h"
#include "core/workflows/agreement/agreement.h"
#include "core/workflows/estimates/withheld.h"
#include "ui/agreement/open_posts.h"
#include "ui/charts/heat_map.h"
#include "ui/charts/interval_bar.h"
#include "ui/page_table.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/tables.h"

namespace crivo::ui {
namespace {

using Topic = Project::Topic;

QString figure(std::optional<double> value) {
    return value ? decimal(*value) : "–";
}

QWidget* titled(const QString& title, const QString& explanation, QWidget* content) {
    auto* layout = column({label(title, "heading")}, 4);
    if (!explanation.isEmpty())
        layout->addWidget(paragraph(explanation, "muted"));
    layout->addWidget(content);
    layout->addStretch(1);
    return card(layout);
}

/// A row for each alpha, between a name and one more figure.
QTableWidget* alphaTable(const QString& name, const QString& lastTitle, QList<QStringList> rows,
                         const std::vector<stats::Alpha>& alphas, Kind kind) {
    constexpr int barColumn = 2;
    QTableWidget* made = table(name);
    made->setStyleSheet("QTableView { border: none; }");
    for (qsizetype line = 0; line < rows.size(); ++line)
        rows[line] = {rows[line].front(), estimateOf(alphas[line]), "", intervalOf(alphas[line]), rows[line].back()};
    fill(made, {"", BreakdownPage::tr("Alpha"), "", BreakdownPage::tr("95% interval"), lastTitle}, rows);
    for (int line = 0; line < rows.size(); ++line) {
        QWidget* bar = boxed(column({new IntervalBar(alphas[line].value, {tentativeAlpha, reliableAlpha}, false)}));
        bar->setAttribute(Qt::WA_TransparentForMouseEvents);
        made->setCellWidget(line, barColumn, bar);
        made->item(line, 1)->setToolTip(readingOf(alphas[line], kind));
    }
    made->setColumnWidth(1, 64);
    made->setColumnWidth(barColumn, 340);
    made->setColumnWidth(3, 120);
    made->setColumnWidth(4, 170);
    fitHeight(made, 60);
    return made;
}

const bool registered = listPage<BreakdownPage>(Section::Agreement, 20, "breakdown");

} // namespace

BreakdownPage::BreakdownPage(Workspace& workspace)
    : Page(workspace, pageTitle(), Topic::Scheme | Topic::Members | Topic::Answers | Topic::Documents),
      basis_(workspace.service<Basis>()),
      bar_(new BasisBar(workspace)) {
    header()->addWidget(bar_);
    labels_->setMenu(labelsMenu_);
    labels_->setMinimumWidth(190);
    body()->addLayout(row({dimension_, labels_, yesOrNo_, Stretch(), measure_}, 10));
    body()->addWidget(scrolling(cards_), 1);
    setFocusProxy(dimension_);

    connect(&basis_, &Basis::changed, this, &BreakdownPage::invalidate);
    connect(labelsMenu_, &QMenu::aboutToShow, this, &BreakdownPage::listLabels);
    connect(measure_, &QComboBox::currentIndexChanged, this, &BreakdownPage::showResults);
    connect(dimension_, &QComboBox::currentIndexChanged, this, [this](std::size_t position) { ask({position}); });
    connect(yesOrNo_, &QCheckBox::clicked, this,
            [this](bool checked) { ask({basis_.question.dimension, basis_.question.merged, checked}); });
}

void BreakdownPage::refresh() {
    const AgreementQuestion& question = basis_.question;
    const Scheme& scheme = project().scheme();
    const QSignalBlocker quiet(dimension_);
    dimension_->clear();
    for (const Dimension& dimension : scheme.dimensions)
        dimension_->addItem(qt(dimension.name));
    dimension_->setCurrentIndex(static_cast<int>(question.dimension));

    const Dimension& dimension = scheme.dimensions[question.dimension];
    const QString merged = fontMetrics().elidedText(wordsOf(dimension, question.merged), Qt::ElideRight, 200);
    labels_->setText(question.merged.empty() ? tr("Merge labels…") : plainCaption(merged) + "      ");
    const bool marks = dimension.kind == Kind::Span;
    labels_->setVisible(dimension.labels.size() > (marks ? 1 : 2) || dimension.kind == Kind::Multi);
    refill(measure_, {{marks ? tr("Pairs by F1 on words") : tr("Pairs by Cohen's kappa"), 0},
                      {tr("Pairs by alpha"), 1},
                      {marks ? tr("Pairs by F1 on whole spans") : tr("Pairs by raw agreement"), 2}});
    measure_->setVisible(isComparable(dimension.kind));
    yesOrNo_->setText(marks ? tr("Leave out the other labels") : tr("Against all other labels, as yes or no"));
    yesOrNo_->setVisible(!question.merged.empty() && !isScale(dimension.kind));
    yesOrNo_->setChecked(question.yesOrNo);

    bar_->follow();
    workspace().read(
        runner(),
        [question, scheme, options = basis_.options](const Project& project, const Progress& progress) {
            // If the scheme has changed meanwhile, the page will soon be notified and ask again.
            return project.scheme() == scheme ? breakDown(project, question, options, progress) : Breakdown();
        },
        [this](Breakdown found) {
            breakdown_ = std::move(found);
            showResults();
        });
}

void BreakdownPage::ask(AgreementQuestion question) {
    basis_.question = std::move(question);
    invalidate();
}

void BreakdownPage::listLabels() {
    const AgreementQuestion& question = basis_.question;
    const Dimension& dimension = project().scheme().dimensions[question.dimension];
    labelsMenu_->clear();
    labelsMenu_->addAction(tr("Keep all labels apart"), this, [this] { ask({basis_.question.dimension}); });
    labelsMenu_->addSeparator();
    for (int label = 0; label < std::ssize(dimension.labels); ++label) {
        AgreementQuestion toggled{question.dimension, question.merged, question.yesOrNo || question.merged.empty()};
        const bool isMerged = std::erase(toggled.merged, label) > 0;
        if (!isMerged)
            toggled.merged.insert(std::ranges::lower_bound(toggled.merged, label), label);
        QAction* action = labelsMenu_->addAction(plainCaption(qt(dimension.labels[label].name)), this,
                                                 [this, toggled] { ask(toggled); });
        action->setCheckable(true);
        action->setChecked(isMerged);
    }
}

void BreakdownPage::showResults() {
    clear(cards_);
    if (!isComparable(breakdown_.asked.kind)) {
        auto* empty =
            new EmptyState("agreement", button("all", tr("Read the answers"), [this] { open(breakdown_.all); }));
        empty->setText(tr("Nothing to measure"), readingOf(breakdown_.all.alpha, breakdown_.asked.kind));
        cards_->addWidget(empty);
        return;
    }
    if (breakdown_.all.alpha.units == 0 && breakdown_.pairs.empty()) {
        auto* empty = new EmptyState("agreement");
        const QString withheld = withheldInWords(project(), me());
        empty->setText(
            tr("Nothing to break down yet"),
            !withheld.isEmpty()
                ? withheld
                : readingOf(breakdown_.all.alpha, breakdown_.asked.kind) + ' ' +
                      tr("Once two people have labelled the same posts, this page shows who differs from whom, "
                         "and on which labels."));
        cards_->addWidget(empty);
        return;
    }
    cards_->addWidget(buildFigures());
    const bool narrow = breakdown_.raters().size() <= 8 && breakdown_.asked.labels.size() <= 4;
    auto* maps = narrow ? static_cast<QBoxLayout*>(row({}, 14)) : column({}, 14);
    maps->addWidget(buildPairs(), narrow ? 1 : 0);
    if (breakdown_.asked.labels.size() > 1)
        maps->addWidget(buildConfusions(), narrow ? 1 : 0);
    cards_->addLayout(maps);
    cards_->addWidget(buildPeople());
    for (const auto& [name, title, slices] :
         {std::tuple("groups", tr("Within each group"), &breakdown_.groups),
          std::tuple("phases", tr("In each phase"), &breakdown_.phases),
          std::tuple("periods", tr("Over time, in the order that the posts were answered"), &breakdown_.periods),
          std::tuple("machines", tr("Language models against the people's majority"), &breakdown_.machines)})
        if (!slices->empty())
            cards_->addWidget(buildSlices(name, title, *slices));
    cards_->addStretch(1);
}

QWidget* BreakdownPage::buildFigures() {
    const auto& [raw, fleiss, gwet] = breakdown_.coefficients;
    const bool scale = isScale(breakdown_.asked.kind);
    const auto tile = [](const char* name, const QString& value, const QString& title, const QString& tip) {
        QWidget* made = boxed(column({named(name, label(value, "title")), label(title, "muted")}, 0));
        made->setToolTip(plainTip(tip));
        return made;
    };
    const stats::Alpha& alpha = breakdown_.all.alpha;
    QPushButton* posts = button("all", tr("Open its %Ln post(s)", nullptr, static_cast<int>(alpha.units)),
                                [this] { open(breakdown_.all); });
    const QString weights = scale ? ' ' + tr("Close answers get partial credit, by quadratic weights.") : "";
    auto* tiles =
        row({tile("alpha", estimateOf(alpha), alpha.value ? tr("Alpha, %1").arg(intervalOf(alpha)) : tr("Alpha"),
                  tr("Krippendorff's alpha, with its 95% interval."))},
            40);
    if (breakdown_.asked.kind == Kind::Span) {
        tiles->addWidget(tile("words", figure(breakdown_.all.f1.words), tr("F1 on words"),
                              tr("How often a word that one person marked has the same label from another.")));
        tiles->addWidget(tile("spans", figure(breakdown_.all.f1.spans), tr("F1 on whole spans"),
                              tr("How often another person marked exactly the same span.")));
    } else {
        for (QWidget* figures :
             {tile("raw", raw ? percent(*raw) : "–", tr("Raw agreement"),
                   tr("How often two answers are exactly the same.")),
              tile("fleiss", figure(fleiss), tr("Fleiss's kappa"),
                   tr("Agreement beyond chance, for many people.") + weights),
              tile("cohen", figure(breakdown_.meanCohen), tr("Cohen's kappa"),
                   tr("The mean over the pairs of people, each weighed by its posts.") + weights),
              tile("gwet", figure(gwet), scale ? tr("Gwet's AC2") : tr("Gwet's AC1"),
                   tr("Unlike the others it stays high when one label is rare, even if people differ on that label.") +
                       weights)})
            tiles->addWidget(figures);
    }
    tiles->addStretch(1);
    tiles->addWidget(posts);
    return card(column({tiles, named("reading", paragraph(readingOf(alpha, breakdown_.asked.kind)))}));
}

QWidget* BreakdownPage::buildPairs() {
    std::vector<HeatMap::Cell> cells;
    for (const auto& [place, pair] : breakdown_.pairs) {
        const auto alpha = pair.alpha.value ? std::optional(pair.alpha.value->estimate) : std::nullopt;
        const bool marks = breakdown_.asked.kind == Kind::Span;
        const std::array measures =
            marks ? std::array{pair.f1.words, alpha, pair.f1.spans} : std::array{pair.cohen, alpha, pair.raw};
        const QString tip = marks ? tr("%1\nPosts: %2\nF1 on words %3, alpha %4, F1 on whole spans %5")
                                  : tr("%1\nPosts: %2\nCohen's kappa %3, alpha %4, raw agreement %5");
        const std::optional<double> value = measures[measure_->currentIndex()];
        cells.push_back({place, value.value_or(0), figure(value),
                         tip.arg(pair.name, QLocale().toString(pair.alpha.units), figure(measures[0]), figure(alpha),
                                 figure(measures[2]))});
    }
    auto* map = named("pairs", new HeatMap(tr("Agreement of each pair"), breakdown_.raters(), cells));
    connect(map, &HeatMap::opened, this, [this](auto place) { open(breakdown_.pairs.at(place)); });
    return titled(tr("Who agrees with whom"), tr("Each pair, on the posts that they share."), map);
}

QWidget* BreakdownPage::buildConfusions() {
    QStringList names;
    for (const Label& label : breakdown_.asked.labels)
        names << qt(label.name);
    const auto caption = [names](std::pair<int, int> place) {
        return place.first == place.second ? tr("Two people gave “%1”").arg(names[place.first])
                                           : tr("“%1” confused with “%2”").arg(names[place.first], names[place.second]);
    };
    std::vector<HeatMap::Cell> cells;
    cells.reserve(breakdown_.confusions.size());
    for (const auto& [place, posts] : breakdown_.confusions)
        cells.push_back({place, breakdown_.confusion(place), QLocale().toString(std::ssize(posts)), caption(place)});
    auto* map = named("confusions", new HeatMap(tr("Labels given to the same post"), names, cells));
    connect(map, &HeatMap::opened, this, [this, caption](auto place) {
        // Deferred, because opening posts runs the event loop, where new results could replace the heat map while it is
        // still handling the click.
        QTimer::singleShot(0, this, [this, title = caption(place), posts = breakdown_.confusions.at(place)] {
            openPosts(*this, workspace(), title, posts, Listing::Revealing);
        });
    });
    return titled(tr("Which labels are confused"), tr("Posts where one person gave one label, and another the other."),
                  map);
}

QWidget* BreakdownPage::buildPeople() {
    QList<QStringList> rows;
    std::vector<stats::Alpha> alphas;
    for (const Rater& person : breakdown_.people) {
        rows.append({tr("Without %1").arg(person.name), person.suggestions.words()});
        alphas.push_back(person.without);
    }
    QTableWidget* people = alphaTable("without", tr("Took the suggestion"), rows, alphas, breakdown_.asked.kind);
    onOpen(people, [this, people](int line, int cell) {
        const Rater& person = breakdown_.people[line];
        if (cell == people->columnCount() - 1)
            openPosts(*this, workspace(), tr("Where %1 overrode the suggestion").arg(person.name),
                      person.suggestions.missed);
        else
            openPosts(*this, workspace(), tr("Disputed posts that %1 answered").arg(person.name), person.disputed);
    });
    return titled(tr("With each person left out"),
                  tr("Where alpha rises, that person reads the guidelines differently."), people);
}

QWidget* BreakdownPage::buildSlices(const QString& name, const QString& title, const std::vector<Slice>& slices) {
    QList<QStringList> rows;
    std::vector<stats::Alpha> alphas;
    for (const Slice& slice : slices) {
        rows.append({slice.name, QLocale().toString(slice.alpha.units)});
        alphas.push_back(slice.alpha);
    }
    QTableWidget* made = alphaTable(name, tr("Posts"), rows, alphas, breakdown_.asked.kind);
    onOpen(made, [this, &slices](int line, int) { open(slices[line]); });
    return titled(title, {}, made);
}

void BreakdownPage::open(const Slice& slice) {
    openPosts(*this, workspace(), tr("%1, disputed posts first").arg(slice.name), slice.posts);
}

} // namespace crivo::ui
