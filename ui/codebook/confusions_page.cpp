#include <QListWidget>
#include <QStackedWidget>

#include "core/scheme/kinds.h"
#include "core/workflows/adjudication/controller.h"
#include "core/workflows/annotation/blinding.h"
#include "core/workflows/codebook/confusions.h"
#include "core/workflows/estimates/withheld.h"
#include "ui/codebook/rule_dialog.h"
#include "ui/page_table.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/post_text.h"

namespace crivo::ui {
namespace {

/// Shows which labels annotators mix up, with the posts and their notes, and lets the lead make a rule from each.
class ConfusionsPage : public Page {
    Q_DECLARE_TR_FUNCTIONS(ConfusionsPage)
    using Topic = Project::Topic;
    static constexpr std::size_t postsAtOnce = 20;

public:
    static QString pageTitle() { return tr("Confused labels"); }

    explicit ConfusionsPage(Workspace& workspace)
        : Page(workspace, pageTitle(), Topic::Scheme | Topic::Posts | Topic::Answers | Topic::Notes | Topic::Documents),
          cover_(new PostCover(workspace)) {
        pairs_->setAccessibleName(tr("Confused labels"));
        pairs_->setFixedWidth(14 * fontMetrics().height());
        pairs_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        stack_->addWidget(empty_);
        stack_->addWidget(boxed(row({pairs_, column({summary_, scrolling(cases_)}, 10)}, 14)));
        body()->addWidget(cover_);
        body()->addWidget(stack_, 1);
        connect(pairs_, &QListWidget::currentRowChanged, this, [this] {
            shownPosts_ = postsAtOnce;
            present();
        });
        connect(cover_, &PostCover::changed, this, &ConfusionsPage::present);
    }

private:
    void showEvent(QShowEvent* event) override {
        Page::showEvent(event);
        cover_->draw();
    }

    void refresh() override {
        if (confusions_.empty())
            empty_->setText(tr("Looking…"), {});
        workspace().read(
            runner(),
            [lead = me()](const Project& project, const Progress&) {
                return std::pair(findConfusions(project, lead), project.scheme());
            },
            [this](auto found) {
                scheme_ = std::move(found.second);
                list(std::move(found.first));
            });
    }

    void list(std::vector<Confusion> found) {
        const QSignalBlocker quiet(pairs_);
        const QString chosen = pairs_->currentItem() ? pairs_->currentItem()->data(Qt::UserRole).toString() : QString();
        confusions_ = std::move(found);
        pairs_->clear();
        for (const Confusion& confusion : confusions_) {
            const QString question = qt(scheme_.dimensions[confusion.dimension].name);
            const QString count = tr("%L1 of %L2 posts").arg(confusion.posts.size()).arg(confusion.either);
            auto* entry = new QListWidgetItem(confusion.name + '\n' + question + " · " + count, pairs_);
            entry->setData(Qt::UserRole, question + confusion.name);
            if (pairs_->count() == 1 || question + confusion.name == chosen)
                pairs_->setCurrentItem(entry);
        }
        if (const QString withheld = withheldInWords(project(), me()); !withheld.isEmpty())
            empty_->setText(tr("Confused labels"), withheld);
        else
            empty_->setText(tr("No labels are mixed up"),
                            tr("Run a pilot, in which two people or more label the same posts. The labels that they "
                               "confuse appear here, with the posts and their notes."));
        stack_->setCurrentIndex(confusions_.empty() ? 0 : 1);
        present();
    }

    void present() {
        if (!isVisible() || scheme_ != project().scheme()) // A newer search is under way.
            return;
        clear(cases_);
        if (pairs_->currentRow() < 0)
            return;
        const Confusion confusion = confusions_[pairs_->currentRow()];
        QString words = tr("Mixed up on %L1 of the %L2 posts that got either label.")
                            .arg(confusion.posts.size())
                            .arg(confusion.either);
        if (confusion.recentEither != confusion.either)
            words += ' ' + tr("Since the guidelines last changed: %L1 of %L2.")
                               .arg(confusion.recentPosts)
                               .arg(confusion.recentEither);
        summary_->setText(words);
        banner()->attempt([&] {
            for (const PostKey post :
                 reveal(project(), me(), {std::from_range, confusion.posts | std::views::take(shownPosts_)}))
                if (const auto details = readCaseDetails(project(), {.post = post}))
                    cases_->addWidget(buildCase(confusion, *details));
        });
        if (confusion.posts.size() > shownPosts_)
            cases_->addWidget(button("morePosts", tr("Show more posts"), [this] {
                shownPosts_ += postsAtOnce;
                QTimer::singleShot(0, this, &ConfusionsPage::present);
            }));
        cases_->addStretch(1);
    }

    QWidget* buildCase(const Confusion& confusion, const CaseDetails& details) {
        const Dimension& dimension = scheme_.dimensions[confusion.dimension];
        QVBoxLayout* lines = column({}, 4);
        if (!details.item.context.empty())
            lines->addWidget(paragraph(excerpt(cover_->over(details.item.context.back().text), 200), "context"));
        lines->addWidget(
            named("confusedPost", paragraph(excerpt(cover_->over(details.item.post.text), 1000), "heading")));
        for (const Opinion& opinion : details.opinions) {
            const auto& answer = opinion.answers[confusion.dimension];
            const QString said = tr("%1: %2").arg(qt(opinion.name), answer ? wordsOf(dimension, *answer) : "–");
            const QString note = excerpt(cover_->over(opinion.note), 1000);
            if (answer || !note.isEmpty())
                lines->addWidget(
                    named("opinion", paragraph(note.isEmpty() ? said : said + "  ·  “" + note + "”", "muted")));
        }

        const auto& ruling = details.rulings[confusion.dimension];
        CodebookRule rule{details.item.post.key, confusion.dimension, confusion.first, confusion.second};
        if (const auto& gold = details.item.draft[confusion.dimension];
            gold && std::ranges::contains(gold->choice, confusion.second))
            std::swap(rule.label, rule.rejected);
        // The dialog must not run inside the button's own signal, since a change to the project replaces the button.
        const auto ask = [this, rule] {
            QTimer::singleShot(0, this, [this, rule] { RuleDialog(this, workspace(), rule).exec(); });
        };
        QVBoxLayout* side = column({button("makeRule", tr("Make a rule…"), ask)});
        if (ruling)
            side->addWidget(named("ruling", paragraph(tr("Ruled: %1").arg(wordsOf(dimension, *ruling)), "muted")));
        side->addStretch(1);
        QHBoxLayout* both = row({lines, side}, 14);
        both->setStretch(0, 1);
        return card(both);
    }

    Scheme scheme_;
    std::vector<Confusion> confusions_;
    std::size_t shownPosts_ = postsAtOnce;
    PostCover* cover_;
    QStackedWidget* stack_ = new QStackedWidget;
    EmptyState* empty_ = new EmptyState("agreement");
    QListWidget* pairs_ = named("pairs", new QListWidget);
    QLabel* summary_ = named("summary", paragraph());
    QVBoxLayout* cases_ = column({}, 10);
};

const bool registered = listPage<ConfusionsPage>(Section::Codebook, 30, "confusions");

} // namespace
} // namespace crivo::ui
