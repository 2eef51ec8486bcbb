#include "ui/annotation/label_page.h"

#include <QKeyEvent>
#include <QRandomGenerator>
#include <QSettings>

#include "core/workspace/loops.h"
#include "ui/codebook/reading_column.h"
#include "ui/page_table.h"

namespace crivo::ui {
namespace {

using Topic = Project::Topic;

const bool registered = listPage<LabelPage>(Section::Label, 10, "label", Audience::Everyone);

} // namespace

LabelPage::LabelPage(Workspace& workspace)
    : Page(workspace, pageTitle(), Topic::Scheme | Topic::Posts | Topic::Answers | Topic::Queue | Topic::Documents),
      wellbeing_(workspace.service<Wellbeing>()),
      goal_(comboBox("goal", tr("The queue's goal"))),
      empty_(new EmptyState(
          "done", button("import", tr("Import posts…"), [&workspace] { emit workspace.importRequested(); }))) {
    setFocusPolicy(Qt::StrongFocus);
    for (const sampling::Strategy& strategy : sampling::strategies()) {
        goal_->addItem(strategy.title(), QString::fromUtf8(strategy.name));
        goal_->setItemData(goal_->count() - 1, strategy.description(), Qt::ToolTipRole);
    }
    goal_->setCurrentIndex(std::max(0, goal_->findData(QSettings().value("goal"))));
    goal_->setFocusPolicy(Qt::NoFocus);
    connect(goal_, &QComboBox::currentIndexChanged, this, &LabelPage::chooseGoal);
    unread_->setFocusPolicy(Qt::NoFocus);
    header()->addWidget(unread_);
    unread_->hide();
    header()->addWidget(label(tr("Goal"), "muted"));
    header()->addWidget(goal_);

    named("note", note_);
    note_->setAccessibleName(tr("Note"));
    note_->setFocusPolicy(Qt::ClickFocus);
    connect(note_, &QLineEdit::editingFinished, this, &LabelPage::leave);

    QVBoxLayout* reading = column({new ReadingColumn(post_, codebook_), note_, buttons_}, 10);
    reading->setStretch(0, 1);
    stack_->addWidget(boxed(row({reading, answers_}, 22)));
    stack_->addWidget(empty_);
    stack_->addWidget(buildNotice());
    stack_->addWidget(cover_);
    stack_->addWidget(pause_);
    post_->setFooter(feedback_);
    connect(feedback_, &FeedbackCard::continued, this, [this] { perform(Action::Forward); });
    body()->addWidget(stack_, 1);
    keepBannerIn(reading, stack_);

    connect(answers_, &AnswerPanel::chosen, this, [this](std::size_t dimension, int label) {
        act([&](AnnotationController& at) { at.choose(dimension, label); });
    });
    connectMarking();
    connect(answers_, &AnswerPanel::explained, codebook_, &CodebookPane::follow);
    connect(codebook_, &CodebookPane::left, this, [this] { setFocus(); });
    connect(&workspace.loop(), &FastLoop::advanced, this, &LabelPage::invalidate);
    connect(&workspace.loop(), &FastLoop::reranked, this, &LabelPage::invalidate);
    connect(&workspace.loops().opinions, &OpinionLoop::advanced, this, &LabelPage::invalidate);
    retry_.setSingleShot(true);
    connect(&retry_, &QTimer::timeout, this, &LabelPage::invalidate);
    connect(&wellbeing_, &Wellbeing::changed, this, [this] {
        gate_ = {};
        invalidate();
    });
}

void LabelPage::connectMarking() {
    post_->setFooter(marker_);
    connect(marker_, &Marker::edited, this,
            [this](const std::shared_ptr<const MarkableText>& text, const SpanEdit& edit) {
                act([&](AnnotationController& at) { at.mark(*text, edit); });
            });
    connect(answers_, &AnswerPanel::written, this, [this](std::size_t dimension, const std::string& text) {
        if (view_ == View::Post && controller_->write(dimension, text))
            present();
    });
    connect(answers_, &AnswerPanel::submitted, this, &LabelPage::accept);
    connect(answers_, &AnswerPanel::left, this, [this] { setFocus(); });
}

void LabelPage::open(PostKey post) {
    act([&](AnnotationController& at) { at.open(post); });
}

bool LabelPage::leave() {
    if (!controller_ || !note_->isModified())
        return true;
    note_->setModified(false); // A dialog would take the focus from the note, which calls this again.
    const auto save = [&, seen = shown_] {
        workspace().awaitTurnToWrite(this);
        if (shown_ == seen) // Otherwise the post was erased during the wait.
            controller_->setNote(note_->text().toStdString());
    };
    const bool saved = banner()->attempt(save, tr("Not saved."));
    note_->setModified(!saved);
    return saved;
}

// Serving a post writes to the project, and the window must not freeze while another writer holds the lock.
void LabelPage::refresh() {
    using namespace std::chrono_literals;
    if (!controller_ ||
        controller_->annotator() != me()) { // Serving may fail, and another person's post must not stay.
        view_ = View::Empty;
        cover_->setText(tr("No post yet"), tr("The next post appears as soon as the project can be saved."));
        stack_->setCurrentWidget(cover_);
    }
    if (!project().awaitWriteLock(50ms)) {
        retry_.start(250ms);
        return;
    }
    if (std::exchange(returning_, false))
        controller().giveWayToPhase();
    controller().refresh();
    present();
}

void LabelPage::showEvent(QShowEvent* event) {
    keys_ = KeyMap();
    clear(buttons_);
    for (const KeyMap::Binding& binding : keys_.bindings()) {
        if (binding.action == Action::Note)
            note_->setPlaceholderText(tr("Add a note (%1)").arg(KeyMap::nameOf(binding.keys.front())));
        if (binding.caption.isEmpty())
            continue;
        auto* key = named(binding.name, new KeyButton(KeyMap::nameOf(binding.keys.front()), binding.caption));
        key->setToolTip(binding.description);
        connect(key, &KeyButton::clicked, this, [this, action = binding.action] { perform(action); });
        buttons_->addWidget(key);
    }
    buttons_->addStretch(1);
    returning_ = true;
    Page::showEvent(event);
    returning_ = returning_ && retry_.isActive();
}

void LabelPage::keyPressEvent(QKeyEvent* event) {
    // Only keys that the note field ignored arrive here. hasFocus() would be false just after a dialog.
    if (window()->focusWidget() == note_) {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape)
            setFocus();
        return;
    }
    const bool onlyLooks = event->key() >= Qt::Key_Left && event->key() <= Qt::Key_PageDown;
    if (!onlyLooks && !presses_.isDeliberate(*event))
        return;

    const auto action = keys_.actionOf(*event);

    // A key never answers a post that is not shown.
    if (view_ == View::Notice && action == Action::Accept)
        begin();
    else if (view_ == View::Veil && (action == Action::Choose || action == Action::Accept))
        unveil();
    else if (view_ == View::Post && (answers_->press(keys_.labelKeyOf(*event)) || marker_->press(*event, action)))
        return;
    else if (action && allows(view_, *action))
        perform(*action);
}

void LabelPage::perform(Action action) {
    const std::map<Action, std::function<void()>> effects{
        {Action::Accept, [this] { accept(); }},
        {Action::Skip, [this] { act(&AnnotationController::skip); }},
        {Action::Unclear, [this] { act(&AnnotationController::markUnclear); }},
        {Action::Undo, [this] { undo(); }},
        {Action::Back, [this] { act(&AnnotationController::back); }},
        {Action::Redo, [this] { act(&AnnotationController::redo); }},
        {Action::Forward, [this] { act(&AnnotationController::forward); }},
        {Action::Resume, [this] { act(&AnnotationController::resume); }},
        {Action::Clear, [this] { act(&AnnotationController::clear); }},
        {Action::Note, [this] { note_->setFocus(); }},
        {Action::Down, [this] { answers_->point(1); }},
        {Action::Up, [this] { answers_->point(-1); }},
        {Action::Choose, [this] { answers_->choosePointed(); }},
        {Action::ReadOn, [this] { post_->turnPage(1); }},
        {Action::ReadBack, [this] { post_->turnPage(-1); }},
        {Action::Search, [this] { codebook_->startSearch(); }},
        {Action::Feedback, [this] { act(&AnnotationController::openFeedback); }},
        {Action::Goal, [this] { goal_->setCurrentIndex((goal_->currentIndex() + 1) % goal_->count()); }}};
    if (effects.contains(action))
        effects.at(action)();
}

QWidget* LabelPage::buildNotice() {
    QPushButton* begin = button("begin", tr("Start labelling"), [this] { this->begin(); }, "primary");
    auto* notice = new EmptyState("care", begin);
    notice->setText(
        tr("These posts may hold abuse, slurs and threats"),
        tr("You may skip any post and stop at any time, and you do not have to give a reason. The Care tab can cover "
           "posts, mask slurs, set a daily limit and skip posts about a group. F12 hides everything at once."));
    auto* codebook = new CodebookPane(workspace(), CodebookPane::Place::OnJoining);
    connect(codebook, &CodebookPane::left, this, [this] { setFocus(); });
    auto* halves = row({column({notice, row({Stretch(), everyone_, Stretch()})}), codebook}, 22);
    halves->setStretch(0, 1);
    halves->setStretch(1, 1);
    return boxed(halves);
}

void LabelPage::begin() {
    markCodebookRead(workspace());
    wellbeing_.setWarned(everyone_->isChecked());
}

AnnotationController& LabelPage::controller() {
    if (!controller_ || controller_->annotator() != me()) {
        controller_.emplace(project(), me(), QRandomGenerator::global()->generate64());
        shown_ = {};
        gate_ = {};
    }
    controller_->setGoal(sampling::strategies()[goal_->currentIndex()].goal);
    controller_->setSnapshot(workspace().loop().forQueue());
    controller_->setOpinionShortlist(workspace().loops().opinions.shortlist());
    return *controller_;
}

void LabelPage::act(const std::function<void(AnnotationController&)>& step) {
    const PostKey seen = shown_;
    if (!banner()->attempt([&] { workspace().awaitTurnToWrite(this); }, tr("Not saved.")) || shown_ != seen || !leave())
        return;
    const std::optional<AnnotationItem>& item = controller().item();
    const PostKey open = item && item->state == State::Open ? item->post.key : PostKey{};
    const bool wasRead = view_ == View::Post;
    if (banner()->attempt([&] { step(controller()); }, tr("Not saved.")) && wasRead && open != PostKey{} &&
        (!item || item->post.key != open || item->state != State::Open))
        banner()->attempt([&] { banner()->inform(wellbeing_.afterPost(open)); });
    setFocus();
    present();
}

void LabelPage::undo() {
    act([&](AnnotationController& at) { gate_.undo(at, reader()); });
}

void LabelPage::unveil() {
    gate_.unveil(controller().item()->post.key);
    presses_.postChanged();
    present();
}

void LabelPage::accept() {
    act([&](AnnotationController& at) {
        if (const auto open = at.accept()) {
            // Enter is the way into a field for free text, so the first one needs no reminder.
            const Dimension& dimension = at.scheme().dimensions[*open];
            if (dimension.kind != Kind::Text || qobject_cast<FreeTextField*>(window()->focusWidget()))
                banner()->inform(askToAnswer(dimension));
            answers_->bringIntoView(*open);
        }
    });
}

void LabelPage::chooseGoal() {
    QSettings().setValue("goal", goal_->currentData());
    setFocus();
}

ContentGate::Reader LabelPage::reader() const {
    return {wellbeing_.mask(), workspace().loop().snapshot().get(), wellbeing_.isWarned(), wellbeing_.hasReachedCap()};
}

void LabelPage::present() {
    const std::optional<AnnotationItem>& current = controller_->item();
    view_ = gate_.viewOf(current, reader());
    const std::size_t unread = unreadFeedback(project(), me()).size();
    unread_->setText(tr("New feedback: %1").arg(unread));
    unread_->setVisible(unread > 0);
    switch (view_) {
    case View::Post:
        presentPost(*current);
        return;
    case View::Empty:
        presentEmpty();
        return;
    case View::Notice:
        stack_->setCurrentIndex(2);
        return;
    case View::Veil:
        cover_->setText(tr("The post is covered"), tr("Press Space to read it, or skip it unread."));
        break;
    case View::Rest:
        cover_->setText(tr("That is your limit for today"),
                        tr("Everything is saved. You can change the limit on the Care tab."));
        break;
    case View::Passing:
        cover_->setText({}, {});
        QTimer::singleShot(0, this, [this] {
            // After a failed save, wait for the user's next action. Otherwise this would retry for ever.
            if (view_ == View::Passing && isVisible() &&
                banner()->attempt([&] { controller().skip(); }, tr("Not saved.")))
                present();
        });
        break;
    }
    stack_->setCurrentWidget(cover_);
}

void LabelPage::presentEmpty() {
    shown_ = {};
    if (const auto pause = pauseOf(project(), me(), controller_->finishedAssignment())) {
        pause_->setText(pause->title, pause->text);
        goOn_->setVisible(pause->mayGoOn);
        stack_->setCurrentWidget(pause_);
        return;
    }
    const auto& snapshot = workspace().loop().snapshot();
    if (snapshot && snapshot->posts->keys.empty())
        empty_->setText(tr("No posts yet"), tr("Import a file of posts, and the first one will appear here."));
    else
        empty_->setText(tr("Your queue is empty"),
                        tr("Every post is labelled or with someone else. Press ← to look back over your own, or "
                           "find those that you skipped on the Posts page."));
    empty_->findChild<QPushButton*>()->setVisible(workspace().member().lead);
    stack_->setCurrentWidget(empty_);
}

void LabelPage::presentPost(const AnnotationItem& item) {
    gate_.unveil(item.post.key);
    if (std::exchange(shown_, item.post.key) != item.post.key) {
        presses_.postChanged();
        note_->setText(qt(item.note));
    }
    const QString standing = standingOf(*controller_);
    const bool isPast = item.state > State::Open && controller_->practiceStanding().isEmpty();
    feedback_->setFeedback(
        controller_->feedback().transform([&](const Feedback& told) { return told.masked(wellbeing_.mask()); }));
    post_->showItem(wellbeing_.mask().masked(item), isPast ? tr("%1 · Esc returns").arg(standing) : standing);
    answers_->showItem(controller_->scheme(), item);
    marker_->showItem(controller_->scheme(), item, wellbeing_.mask().masked(item.post.text));
    stack_->setCurrentIndex(0);
    answers_->offerField(item.state == State::Open ? questionToWrite(item, controller_->scheme()) : std::nullopt);
}

} // namespace crivo::ui
