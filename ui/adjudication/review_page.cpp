#include "ui/adjudication/review_page.h"

#include <QKeyEvent>

#include "core/project/votes.h"
#include "core/workflows/annotation/view.h"
#include "core/workflows/estimates/withheld.h"
#include "ui/codebook/codebook_pane.h"
#include "ui/codebook/reading_column.h"
#include "ui/page_table.h"
#include "ui/widgets/tables.h"

namespace crivo::ui {
namespace {

using Topic = Project::Topic;

QString wordsOf(const Scheme& scheme, const Answers& answers) {
    QStringList words;
    for (std::size_t position = 0; position < answers.size(); ++position)
        if (answers[position] && scheme.dimensions[position].kind != Kind::Text) // Those need a cover, and more room.
            words << crivo::wordsOf(scheme.dimensions[position], *answers[position]);
    return words.join(" · ");
}

class DisputesPage : public ReviewPage {
public:
    static QString pageTitle() { return ReviewPage::tr("Disputes"); }

    explicit DisputesPage(Workspace& workspace) : ReviewPage(workspace, pageTitle(), false) {}
};

class ErrorsPage : public ReviewPage {
public:
    static QString pageTitle() { return ReviewPage::tr("Likely errors"); }

    explicit ErrorsPage(Workspace& workspace) : ReviewPage(workspace, pageTitle(), true) {}
};

const bool registered =
    listPage<DisputesPage>(Section::Review, 10, "disputes") && listPage<ErrorsPage>(Section::Review, 20, "errors");

} // namespace

ReviewPage::ReviewPage(Workspace& workspace, const QString& title, bool byModel)
    : Page(workspace, title, Topic::Scheme | Topic::Members | Topic::Posts | Topic::Answers),
      again_(button("again", tr("Look again"), [this] { startAfresh(); })),
      empty_(new EmptyState("review", again_)),
      cover_(new PostCover(workspace)) {
    setFocusPolicy(Qt::StrongFocus);
    for (const ReviewQueue& offered : reviewQueues())
        if (offered.byModel == byModel)
            queue_->addItem(offered.title(), QString::fromUtf8(offered.name));
    queue_->setFocusPolicy(Qt::TabFocus);
    header()->addWidget(place_);
    header()->addWidget(queue_);

    opinions_->setSelectionMode(QAbstractItemView::NoSelection);
    opinions_->setFocusPolicy(Qt::TabFocus);
    opinions_->setWordWrap(true);
    opinions_->horizontalHeader()->hide();
    auto* codebook = new CodebookPane(workspace, CodebookPane::Place::BesidePost);
    left_ = column({new ReadingColumn(post_, codebook), reason_, twin_, opinions_, cards_, reasonField_, buttons_}, 10);
    left_->setStretch(0, 1);
    right_ = column({answers_}, 10);
    right_->setStretch(0, 1);
    stack_->addWidget(empty_);
    stack_->addWidget(boxed(row({left_, right_}, 22)));
    body()->addWidget(cover_);
    body()->addWidget(stack_, 1);
    keepBannerIn(left_, stack_);

    connect(cover_, &PostCover::changed, this, [this] {
        if (isVisible() && controller_ && controller_->isCurrent(me()))
            present();
    });

    connect(answers_, &AnswerPanel::explained, codebook, &CodebookPane::follow);
    connect(codebook, &CodebookPane::left, this, [this] { setFocus(); });

    connectMarking();
    connect(queue_, &QComboBox::currentIndexChanged, this, &ReviewPage::startAfresh);
    connect(&runner(), &JobRunner::failed, this, [this] {
        empty_->setText({}, {});
        again_->show();
    });
    connect(answers_, &AnswerPanel::chosen, this, [this](std::size_t dimension, int label) {
        act([&](AdjudicationController& controller) { controller.choose(dimension, label); });
    });
}

void ReviewPage::connectMarking() {
    post_->setFooter(marker_);
    connect(marker_, &Marker::edited, this,
            [this](const std::shared_ptr<const MarkableText>& text, const SpanEdit& edit) {
                act([&](AdjudicationController& controller) { controller.mark(*text, edit); });
            });
    connect(cards_, &OpinionCards::taken, this, [this](std::size_t opinion, std::size_t dimension) {
        act([&](AdjudicationController& controller) { controller.take(opinion, dimension); });
    });
    connect(answers_, &AnswerPanel::written, this, [this](std::size_t dimension, const std::string& text) {
        if (!controller_ || !controller_->isCurrent(me()))
            return;
        if (!cover_->isDrawn())
            controller_->write(dimension, text);
        present();
    });
    connect(answers_, &AnswerPanel::submitted, this, [this] { perform(Action::Accept); });
    connect(answers_, &AnswerPanel::left, this, [this] { setFocus(); });
}

// The list of cases does not change while the lead works through it. It is rebuilt when they return to the page.
void ReviewPage::refresh() {
    if (controller_)
        controller_->refresh();
    if (controller_ && controller_->isCurrent(me()) && !controller_->cases().empty()) {
        outdated_ = true;
        present();
        return;
    }
    if (std::exchange(controller_, std::nullopt) || !runner().busy()) {
        stack_->setCurrentIndex(0);
        place_->clear();
        again_->hide();
        empty_->setText(tr("Looking…"), {});
    }
    workspace().read(
        runner(),
        [lead = me(), name = queue().name](const Project& project, const Progress& progress) {
            return std::pair(findCases(project, lead, name, {}, progress), project.scheme());
        },
        [this, lead = me(), name = queue().name](auto found) {
            // Showing a case records an exposure, so a hidden page shows none. If the lead, queue or scheme has
            // changed, a newer request is already running.
            if (!isVisible() || lead != me() || name != queue().name || found.second != project().scheme())
                return;
            outdated_ = false;
            banner()->attempt([&] {
                controller_.emplace(project(), lead, std::move(found.first));
                present();
            });
        });
}

void ReviewPage::keyPressEvent(QKeyEvent* event) {
    const bool onlyLooks = event->key() >= Qt::Key_Left && event->key() <= Qt::Key_PageDown;
    if (!controller_ || (!onlyLooks && !presses_.isDeliberate(*event)))
        return;
    if (controller_->details() &&
        (answers_->press(keys_.labelKeyOf(*event)) || marker_->press(*event, keys_.actionOf(*event))))
        return;
    if (const auto action = keys_.actionOf(*event))
        perform(*action);
}

void ReviewPage::showEvent(QShowEvent* event) {
    const std::map<Action, std::pair<QString, QString>> words{
        {Action::Accept, {tr("Rule"), tr("Save the marked answers as the post's gold")}},
        {Action::Skip, {tr("Skip"), tr("Leave the post as it is")}},
        {Action::Undo, {tr("Undo"), tr("Undo your last ruling")}},
        {Action::Back, {tr("Back"), tr("Go back to the post before")}},
        {Action::Clear, {tr("Withdraw"), tr("Withdraw the ruling, so that the votes decide")}},
        {Action::Example,
         {tr("Example"), tr("Rule as marked and quote the post in the codebook, or stop quoting it")}}};
    keys_ = KeyMap();
    clear(buttons_);
    for (const KeyMap::Binding& binding : keys_.bindings()) {
        if (const auto said = words.find(binding.action); said != words.end()) {
            auto* key = new KeyButton(KeyMap::nameOf(binding.keys.front()), said->second.first);
            key->setToolTip(said->second.second);
            connect(key, &KeyButton::clicked, this, [this, action = binding.action] { perform(action); });
            buttons_->addWidget(key);
        }
    }
    buttons_->addStretch(1);
    cover_->draw();
    Page::showEvent(event);
}

void ReviewPage::hideEvent(QHideEvent* /*event*/) {
    if (isVisible() || (controller_ && !outdated_)) // A minimised window's pages still count as visible.
        return;
    runner().cancel();
    controller_.reset();
    invalidate();
}

void ReviewPage::perform(Action action) {
    const std::map<Action, std::function<void()>> effects{
        {Action::Accept, [this] { decide(&AdjudicationController::accept); }},
        {Action::Example, [this] { decide(&AdjudicationController::toggleExample); }},
        {Action::Search, [this] { findChild<CodebookPane*>()->startSearch(); }},
        {Action::Note, [this] { reasonField_->edit(); }},
        {Action::Skip, [this] { act(&AdjudicationController::forward); }},
        {Action::Forward, [this] { act(&AdjudicationController::forward); }},
        {Action::Back, [this] { act(&AdjudicationController::back); }},
        {Action::Clear, [this] { act(&AdjudicationController::withdraw); }},
        {Action::Undo, [this] { act(&AdjudicationController::undo); }},
        {Action::Redo, [this] { act(&AdjudicationController::redo); }},
        {Action::Down, [this] { answers_->point(1); }},
        {Action::Up, [this] { answers_->point(-1); }},
        {Action::Choose, [this] { answers_->choosePointed(); }},
        {Action::ReadOn, [this] { post_->turnPage(1); }},
        {Action::ReadBack, [this] { post_->turnPage(-1); }}};
    if (controller_ && effects.contains(action) &&
        (controller_->details() || action == Action::Back || action == Action::Undo))
        effects.at(action)();
}

const ReviewQueue& ReviewPage::queue() const {
    return *std::ranges::find(reviewQueues(), queue_->currentData().toString().toStdString(), &ReviewQueue::name);
}

void ReviewPage::startAfresh() {
    controller_.reset();
    setFocus();
    invalidate();
}

void ReviewPage::act(const std::function<void(AdjudicationController&)>& step) {
    if (!controller_ || !controller_->isCurrent(me()) || cover_->isDrawn()) // Do not rule on a post that is covered.
        return;
    const std::size_t before = controller_->place();
    if (!banner()->attempt([&] { workspace().awaitTurnToWrite(this); }, tr("Not saved.")))
        return;
    if (!controller_ || controller_->place() != before) // The case has changed during the wait.
        return;
    banner()->attempt([&] { step(*controller_); }, tr("Not saved."));
    if (controller_->place() != before)
        presses_.postChanged();
    setFocus();
    present();
}

void ReviewPage::decide(std::optional<std::size_t> (AdjudicationController::*step)()) {
    act([&](AdjudicationController& controller) {
        if (const auto open = (controller.*step)()) {
            banner()->inform(askToAnswer(project().scheme().dimensions[*open]));
            answers_->bringIntoView(*open);
        }
    });
}

void ReviewPage::present() {
    const std::optional<CaseDetails>& details = controller_->details();
    const std::vector<Case>& cases = controller_->cases();
    stack_->setCurrentIndex(details ? 1 : 0);
    place_->setText(details ? tr("%L1 of %L2").arg(controller_->place() + 1).arg(cases.size()) : "");
    if (!details) {
        again_->setVisible(!cases.empty());
        const QString withheld = withheldInWords(project(), me());
        if (cases.empty())
            empty_->setText(tr("Nothing to review"), withheld.isEmpty() ? queue().whenEmpty() : withheld);
        else
            empty_->setText(tr("That was the last one"),
                            tr("Press ← to go back over them, or look again for what you skipped and what is new."));
        return;
    }
    const Scheme& scheme = project().scheme();
    const QString ruling = wordsOf(scheme, details->rulings);
    const QString standing = details->example ? tr("Ruled, and an example: %1") : tr("Ruled: %1");
    post_->showItem(cover_->over(details->item),
                    ruling.isEmpty() ? "" : standing.arg(excerpt(ruling.toStdString(), 60)));
    showSpans(*details);
    reasonField_->showPost(details->item.post.key, cover_->isDrawn());
    reason_->setText(explain(scheme, cases[controller_->place()]));
    twin_->setVisible(details->twin.has_value());
    if (details->twin)
        twin_->setText(tr("%1\nIts gold: %2")
                           .arg(excerpt(cover_->over(details->twin->text), 300), wordsOf(scheme, details->twinGold)));
    showOpinions(*details);
}

void ReviewPage::showSpans(const CaseDetails& details) {
    const Scheme& scheme = project().scheme();
    AnnotationItem item = details.item;
    for (std::optional<Answer>& answer : item.draft)
        if (answer && cover_->isDrawn())
            answer->text = cover_->over(answer->text);
    answers_->showItem(scheme, item);

    std::vector<SpanLayer> layers;
    layers.reserve(details.opinions.size());
    for (const Opinion& opinion : details.opinions)
        layers.push_back({qt(opinion.name), opinion.answers});
    marker_->showItem(scheme, item, cover_->masked(item.post.text), layers);
    cards_->showCase(scheme, details, *cover_);
}

// Layers of spans need the height below the post, so the votes then go below the questions.
void ReviewPage::placeOpinions() {
    const bool aside = asksForSpans(project().scheme());
    opinions_->setMaximumWidth(aside ? answers_->maximumWidth() : QWIDGETSIZE_MAX);
    opinions_->horizontalHeader()->resizeSection(0, aside ? 80 : 140);
    if (aside != (right_->indexOf(opinions_) >= 0)) {
        (aside ? left_ : right_)->removeWidget(opinions_);
        (aside ? right_ : left_)->insertWidget(aside ? 1 : left_->indexOf(cards_), opinions_);
    }
    fitHeight(opinions_, aside ? 4 : 7);
}

void ReviewPage::showOpinions(const CaseDetails& details) {
    const std::map<State, QString> setAside{
        {State::Skipped, tr("(skipped)")}, {State::Unclear, tr("(unclear)")}, {State::Cleared, tr("(cleared)")}};
    QList<QStringList> rows;
    for (const Opinion& opinion : details.opinions)
        rows.append({opinion.counts ? qt(opinion.name) : tr("%1 (not in gold)").arg(opinion.name),
                     setAside.contains(opinion.state) ? setAside.at(opinion.state)
                                                      : wordsOf(project().scheme(), opinion.answers),
                     excerpt(opinion.note, 2000)});
    fill(opinions_, {tr("Who"), tr("Answer"), tr("Note")}, rows);
    for (int line = 0; line < rows.size(); ++line)
        for (int cell = 0; cell < rows[line].size(); ++cell)
            opinions_->item(line, cell)->setToolTip(plainTip(rows[line][cell]));

    const bool noted = std::ranges::any_of(details.opinions, [](const Opinion& one) { return !one.note.empty(); });
    QHeaderView* columns = opinions_->horizontalHeader();
    columns->setSectionResizeMode(QHeaderView::Stretch);
    columns->setSectionResizeMode(0, QHeaderView::Fixed);
    columns->setSectionHidden(2, !noted);
    opinions_->verticalHeader()->setMinimumSectionSize(opinions_->verticalHeader()->defaultSectionSize());
    opinions_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    opinions_->setVisible(!rows.isEmpty());
    placeOpinions();
}

} // namespace crivo::ui
