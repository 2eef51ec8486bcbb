#include <QHeaderView>
#include <QPlainTextEdit>
#include <QStackedWidget>

#include "core/workflows/annotation/blinding.h"
#include "core/workflows/annotation/comments.h"
#include "core/workflows/team/notes.h"
#include "ui/annotation/cover.h"
#include "ui/annotation/post_view.h"
#include "ui/page_table.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/post_text.h"
#include "ui/widgets/tables.h"

namespace crivo::ui {
namespace {

using Topic = Project::Topic;

/// Lists the annotators' notes, and lets a lead reply to them.
class NotesPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(NotesPage)

public:
    static QString pageTitle() { return tr("Notes"); }

    explicit NotesPage(Workspace& workspace)
        : Page(workspace, pageTitle(), Topic::Members | Topic::Posts | Topic::Notes | Topic::Documents),
          cover_(new PostCover(workspace)) {
        header()->addWidget(count_);
        auto* empty = new EmptyState("review");
        empty->setText(tr("No notes yet"), tr("Annotators can write a note on any post. You can reply to them here."));
        reply_->setAccessibleName(tr("Your reply"));
        reply_->setPlaceholderText(
            tr("Your reply. They see it on the post, once nobody has to answer that post blind."));
        reply_->setTabChangesFocus(true);
        reply_->setFixedHeight(fontMetrics().lineSpacing() * 6);
        list_->setWordWrap(true);
        list_->verticalHeader()->setDefaultSectionSize(fontMetrics().lineSpacing() * 3);
        list_->setAccessibleName(tr("Notes"));
        list_->setWordWrap(true);
        list_->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().lineSpacing() + 16);
        list_->setSelectionMode(QAbstractItemView::SingleSelection);

        auto* actions = row({Stretch(), dismiss_, send_});
        auto* right = column({post_, card(column({author_, note_}, 4)), reply_, actions}, 10);
        right->setStretch(0, 1);
        auto* halves = row({list_, right}, 22);
        halves->setStretch(0, 4);
        halves->setStretch(1, 5);
        stack_->addWidget(empty);
        stack_->addWidget(boxed(halves));
        body()->addWidget(cover_);
        body()->addWidget(stack_, 1);
        setFocusProxy(list_);

        connect(cover_, &PostCover::changed, this, [this] { showNotes(); });
        connect(list_, &QTableWidget::currentCellChanged, this, [this] { showChosen(); });
        connect(reply_, &QPlainTextEdit::textChanged, this, [this] {
            const QString text = reply_->toPlainText();
            send_->setEnabled(!text.trimmed().isEmpty());
            if (reply_->document()->isModified())
                drafts_[chosen_] = text;
        });
    }

    bool leave() override {
        std::erase_if(drafts_, [](const auto& draft) { return draft.second.trimmed().isEmpty(); });
        if (!drafts_.empty() &&
            !confirm(this, tr("Leave the notes"), tr("You have written a reply and not sent it."), tr("Discard it")))
            return false;
        drafts_.clear();
        return true;
    }

private:
    using NoteKey = std::pair<PostKey, MemberId>;

    static NoteKey keyOf(const AnnotatorNote& note) { return {note.post.key, note.annotator}; }

    void showEvent(QShowEvent* event) override {
        cover_->draw();
        Page::showEvent(event);
    }

    void refresh() override {
        workspace().read(
            runner(),
            [lead = me()](const Project& project, const Progress&) { return readAnnotatorNotes(project, lead); },
            [this](std::vector<AnnotatorNote> notes) {
                std::vector<PostKey> posts;
                posts.reserve(notes.size());
                for (const AnnotatorNote& note : notes)
                    posts.push_back(note.post.key);
                if (!isVisible())
                    invalidate();
                else if (banner()->attempt([&] { recordExposure(project(), me(), posts); }))
                    notes_ = std::move(notes);
                showNotes();
            });
    }

    void showNotes() {
        QList<QStringList> rows;
        for (const AnnotatorNote& note : notes_) {
            const Member* author = project().roster().find(note.annotator);
            const QString answered = note.reply.empty() ? tr("closed") : tr("answered");
            rows.append({excerpt(cover_->over(note.text), 120), author ? excerpt(author->name, 20) : QString(),
                         note.waiting ? tr("waiting") : answered});
        }
        {
            const QSignalBlocker quiet(list_);
            fill(list_, {tr("Note"), tr("From"), tr("Reply")}, rows);
            const auto kept = std::ranges::find(notes_, chosen_, keyOf);
            list_->setCurrentCell(kept == notes_.end() ? 0 : static_cast<int>(kept - notes_.begin()), 0);
        }
        const auto waiting = std::ranges::count(notes_, true, &AnnotatorNote::waiting);
        count_->setText(notes_.empty() ? QString() : tr("Waiting for a reply: %L1").arg(waiting));
        stack_->setCurrentIndex(notes_.empty() ? 0 : 1);
        showChosen();
    }

    void showChosen() {
        if (list_->currentRow() < 0 || list_->currentRow() >= std::ssize(notes_))
            return;
        const AnnotatorNote& note = notes_[list_->currentRow()];
        chosen_ = keyOf(note);
        post_->showItem(cover_->over(AnnotationItem{.post = note.post, .context = contextOf(project(), note.post)}),
                        {});
        author_->setText(tr("%1 answered: %2").arg(list_->item(list_->currentRow(), 1)->text(), note.answer));
        note_->setText(excerpt(cover_->over(note.text), 1000));
        const QString sent = cover_->isDrawn() ? QString() : qt(note.reply);
        if (const QString text = drafts_.contains(chosen_) ? drafts_[chosen_] : sent; text != reply_->toPlainText()) {
            const QSignalBlocker quiet(reply_);
            reply_->setPlainText(text);
        }
        send_->setEnabled(drafts_.contains(chosen_));
        dismiss_->setEnabled(note.waiting && note.reply.empty());
    }

    void send(const QString& text) {
        const NoteKey note = chosen_;
        if (!banner()->attempt([&] { replyToNote(project(), me(), note.first, note.second, text.toStdString()); },
                               tr("Not saved.")))
            return;
        drafts_.erase(note);
        chosen_ = {}; // The list then starts at the next note that waits.
    }

    std::vector<AnnotatorNote> notes_;
    NoteKey chosen_;
    std::map<NoteKey, QString> drafts_;
    PostCover* cover_;
    QLabel* count_ = named("waiting", label({}, "muted"));
    QStackedWidget* stack_ = new QStackedWidget;
    QTableWidget* list_ = table("noteList");
    PostView* post_ = new PostView;
    QLabel* author_ = paragraph({}, "muted");
    QLabel* note_ = named("noteText", paragraph());
    QPlainTextEdit* reply_ = named("reply", new QPlainTextEdit);
    QPushButton* dismiss_ = button("noReply", tr("No reply needed"), [this] { send({}); });
    QPushButton* send_ = button("sendReply", tr("Send the reply"), [this] { send(reply_->toPlainText()); }, "primary");
};

const bool registered = listPage<NotesPage>(Section::Review, 30, "notes");

} // namespace
} // namespace crivo::ui
