#include "ui/label/label_page.h"

#include <QKeyEvent>
#include <QRandomGenerator>
#include <QSettings>

#include "core/project/annotators/trials.h"
#include "core/project/review/examples.h"
#include "ui/page_table.h"

namespace crivo::ui {
namespace {

using Topic = Project::Topic;

QString keyName(QKeyCombination key) {
    return key.key() == Qt::Key_Return ? LabelPage::tr("Enter") : QKeySequence(key).toString(QKeySequence::NativeText);
}

const bool listed = listPage<LabelPage>(Section::Label, 10, "label", Audience::Everyone);

} // namespace

std::vector<LabelPage::Shortcut> LabelPage::shortcuts() {
    return {
        {"accept",
         {Qt::Key_Return, Qt::Key_Enter},
         tr("Accept"),
         tr("Save what is marked, suggestion included"),
         [](LabelPage& page) { page.accept(); },
         true},
        {"skip",
         {Qt::Key_S},
         tr("Skip"),
         tr("Leave the post to someone else"),
         [](LabelPage& page) { page.act(&Desk::skip); },
         true},
        {"unclear",
         {Qt::Key_U},
         tr("Unclear"),
         tr("Say that the post cannot be judged"),
         [](LabelPage& page) { page.act(&Desk::markUnclear); },
         true},
        {"undo",
         {Qt::CTRL | Qt::Key_Z},
         tr("Undo"),
         tr("Undo, as far back as you like"),
         [](LabelPage& page) { page.act(&Desk::undo); },
         true},
        {"redo",
         {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
         {},
         tr("Redo"),
         [](LabelPage& page) { page.act(&Desk::redo); }},
        {"back",
         {Qt::Key_Left},
         tr("Back"),
         tr("Go back through your own posts"),
         [](LabelPage& page) { page.act(&Desk::back); },
         true},
        {"forward", {Qt::Key_Right}, {}, tr("Go forward again"), [](LabelPage& page) { page.act(&Desk::forward); }},
        {"resume",
         {Qt::Key_Escape, Qt::Key_End},
         {},
         tr("Return to the queue"),
         [](LabelPage& page) { page.act(&Desk::resume); }},
        {"clear",
         {Qt::Key_Delete, Qt::Key_Backspace},
         {},
         tr("Clear your answer to this post"),
         [](LabelPage& page) { page.act(&Desk::clear); }},
        {"note",
         {Qt::Key_F2, Qt::Key_N},
         {},
         tr("Write a note (N too, unless a label has it)"),
         [](LabelPage& page) { page.note_->setFocus(); }},
        {"down",
         {Qt::Key_Down},
         {},
         tr("Point at the next label, and read its guideline"),
         [](LabelPage& page) { page.answers_->point(1); }},
        {"up", {Qt::Key_Up}, {}, tr("Point at the label before"), [](LabelPage& page) { page.answers_->point(-1); }},
        {"choose",
         {Qt::Key_Space},
         {},
         tr("Choose the label pointed at"),
         [](LabelPage& page) { page.answers_->choosePointed(); }},
        {"pageDown",
         {Qt::Key_PageDown},
         {},
         tr("Read on in a long post"),
         [](LabelPage& page) { page.post_->turnPage(1); }},
        {"pageUp", {Qt::Key_PageUp}, {}, tr("Read back"), [](LabelPage& page) { page.post_->turnPage(-1); }},
        {"goal", {Qt::CTRL | Qt::Key_G}, {}, tr("Switch the queue's goal"), [](LabelPage& page) { page.nextGoal(); }},
    };
}

QList<QStringList> LabelPage::keyGuide() {
    QList<QStringList> rows;
    for (const Shortcut& shortcut : shortcuts())
        rows.append({shortcut.description, keyName(shortcut.keys.front())});
    return rows;
}

LabelPage::LabelPage(Workspace& workspace)
    : Page(workspace, tr("Label"), Topic::Scheme | Topic::Posts | Topic::Answers | Topic::Queue),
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
    header()->addWidget(label(tr("Goal"), "muted"));
    header()->addWidget(goal_);

    named("note", note_)->setPlaceholderText(tr("Add a note (F2)"));
    note_->setAccessibleName(tr("Note"));
    note_->setFocusPolicy(Qt::ClickFocus);
    connect(note_, &QLineEdit::editingFinished, this, &LabelPage::leave);

    stack_->addWidget(boxed(row({column({post_, note_, buildButtons()}, 10), answers_}, 22)));
    stack_->addWidget(empty_);
    body()->addWidget(stack_, 1);

    connect(answers_, &AnswerPanel::chosen, this,
            [this](std::size_t dimension, int label) { act([&](Desk& at) { at.choose(dimension, label); }); });
    connect(&workspace.loop(), &FastLoop::advanced, this, &LabelPage::invalidate);
}

void LabelPage::open(PostKey post) {
    act([&](Desk& at) { at.open(post); });
}

bool LabelPage::leave() {
    return !desk_ || !note_->isModified() || banner()->attempt([&] {
        desk_->setNote(note_->text().toStdString());
        note_->setModified(false);
    });
}

void LabelPage::refresh() {
    desk().refresh();
    present();
}

void LabelPage::keyPressEvent(QKeyEvent* event) {
    if (note_->hasFocus()) { // These are the keys that the note has no use for.
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Escape)
            setFocus();
        return;
    }
    const bool onlyLooks = event->key() >= Qt::Key_Left && event->key() <= Qt::Key_PageDown;
    if (!onlyLooks && !presses_.isDeliberate(*event))
        return;

    const char plain = plainKey(*event);
    Qt::KeyboardModifiers modifiers = event->modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
    if (modifiers == Qt::ShiftModifier) // Some layouts need it for digits.
        modifiers = {};
    if (!modifiers && desk().card() && answers_->press(plain))
        return;

    const auto key = static_cast<Qt::Key>(plain == 0 ? event->key() : QChar(plain).toUpper().unicode());
    for (const Shortcut& shortcut : shortcuts())
        if (shortcut.keys.contains(QKeyCombination(modifiers, key)))
            shortcut.perform(*this);
}

QLayout* LabelPage::buildButtons() {
    auto* buttons = row({}, 2);
    for (const Shortcut& shortcut : shortcuts()) {
        if (!shortcut.onButton)
            continue;
        const bool isArrow = shortcut.keys.front().key() == Qt::Key_Left;
        auto* key =
            named(shortcut.name, new KeyButton(isArrow ? "←" : keyName(shortcut.keys.front()), shortcut.caption));
        key->setToolTip(shortcut.description);
        connect(key, &KeyButton::clicked, this, [this, perform = shortcut.perform] { perform(*this); });
        buttons->addWidget(key);
    }
    buttons->addStretch(1);
    return buttons;
}

Desk& LabelPage::desk() {
    if (!desk_ || desk_->annotator() != me()) {
        desk_.emplace(project(), me(), QRandomGenerator::global()->generate64());
        shown_ = {};
    }
    desk_->setGoal(sampling::strategies()[goal_->currentIndex()].goal);
    desk_->setOutlook(workspace().loop().outlook());
    return *desk_;
}

void LabelPage::act(const std::function<void(Desk&)>& step) {
    if (!leave())
        return;
    const std::optional<Card>& card = desk().card();
    const PostKey open = card && card->state == State::Open ? card->post.key : PostKey{};
    if (banner()->attempt([&] { step(desk()); }, tr("Not saved.")))
        if (QString feedback; banner()->text().isEmpty() &&
                              banner()->attempt([&] { feedback = practiceFeedback(project(), me(), open); }))
            banner()->inform(feedback);
    setFocus();
    present();
}

void LabelPage::accept() {
    act([&](Desk& at) {
        if (const auto open = at.accept())
            banner()->inform(
                tr("Choose a label for “%1” first, with its key.").arg(project().scheme().dimensions[*open].name));
    });
}

void LabelPage::nextGoal() {
    goal_->setCurrentIndex((goal_->currentIndex() + 1) % goal_->count());
}

void LabelPage::chooseGoal() {
    QSettings().setValue("goal", goal_->currentData());
    setFocus();
}

void LabelPage::present() {
    const std::optional<Card>& current = desk_->card();
    stack_->setCurrentIndex(current ? 0 : 1);
    if (!current) {
        const auto& outlook = workspace().loop().outlook();
        if (outlook && outlook->posts->keys.empty())
            empty_->setText(tr("No posts yet"), tr("Import a file of posts, and the first one will appear here."));
        else
            empty_->setText(tr("Your queue is empty"),
                            tr("Every post is labelled or with someone else. Press ← to look back over your own, or "
                               "find those that you skipped on the Posts page."));
        empty_->findChild<QPushButton*>()->setVisible(workspace().member().lead);
        shown_ = {};
        return;
    }
    if (std::exchange(shown_, current->post.key) != current->post.key) {
        presses_.postChanged();
        note_->setText(qt(current->note));
    }
    post_->showCard(*current, standing(*current));
    answers_->showCard(withExamples(project(), desk_->scheme(), me()), *current);
}

QString LabelPage::standing(const Card& card) const {
    const std::map<State, QString> words{{State::Labelled, tr("Labelled")},
                                         {State::Skipped, tr("Skipped")},
                                         {State::Unclear, tr("Unclear")},
                                         {State::Cleared, tr("Cleared")}};
    if (!words.contains(card.state))
        return card.blind ? tr("Audit post: no suggestion") : "";
    if (const auto place = desk_->placeInHistory())
        return tr("%1 · %L2 of your %L3 · Esc returns").arg(words.at(card.state)).arg(place->first).arg(place->second);
    return tr("%1 · Esc returns").arg(words.at(card.state));
}

} // namespace crivo::ui
