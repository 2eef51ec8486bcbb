#include <QProgressBar>

#include "core/scheme/target_words.h"
#include "core/workflows/phases/cross_phase.h"
#include "core/workspace/loops.h"
#include "ui/active_learning/snapshot_page.h"
#include "ui/page_table.h"
#include "ui/phases/plan_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/post_text.h"

namespace crivo::ui {
namespace {

using Topic = Project::Topic;

class PhasesPage : public SnapshotPage {
    Q_DECLARE_TR_FUNCTIONS(PhasesPage)

public:
    static QString pageTitle() { return tr("Phases"); }

    explicit PhasesPage(Workspace& workspace)
        : SnapshotPage(workspace, pageTitle(), Topic::Members | Topic::Queue | Topic::Documents) {
        header()->addWidget(button("planPhase", tr("Plan a phase…"), [this] { plan(); }));
        body()->addWidget(scrolling(cards_), 1);
        connect(&workspace.loops().deep, &DeepLoop::turned, this, &PhasesPage::invalidate);
    }

private:
    struct Overview {
        std::vector<PhaseReport> reports;
        PhasePlan next;
    };

    void refresh() override {
        study(
            [](const Project& project, const ModelSnapshot& snapshot, const Progress&) {
                return Overview{reportPhases(project, *snapshot.posts), proposePhase(project, &snapshot)};
            },
            [this](const Overview& overview) { showOverview(overview); });
    }

    void showOverview(const Overview& overview) {
        matrixRunner_.cancel();
        clear(cards_);
        if (overview.reports.empty()) {
            auto* empty =
                new EmptyState("phases", later("planFirst", tr("Plan the first phase…"), &PhasesPage::plan, "primary"));
            empty->setText(
                tr("Work in phases"),
                tr("Start with a random phase. A fast model, the filter, learns from it and picks the posts of the "
                   "next phase, so people spend their time on the posts that matter."));
            cards_->addWidget(empty);
            return;
        }
        const PhaseReport& last = overview.reports.back();
        cards_->addWidget(last.phase.closed || last.complete() ? proposalCard(last, overview.next)
                                                               : progressCard(last));
        if (const Scheme& scheme = project().scheme(); isChoice(scheme.dimensions[scheme.primary()].kind))
            cards_->addWidget(yieldCard(overview.reports));
        cards_->addStretch(1);
        readWithSnapshot(
            workspace(), matrixRunner_,
            [](const Project& project, const ModelSnapshot& snapshot, const Progress& progress) {
                return crossPhase(project, *snapshot.posts, progress);
            },
            [this](const CrossPhase& matrix) {
                if (matrix.phases.size() > 1)
                    cards_->insertWidget(cards_->count() - 1, matrixCard(matrix));
            });
    }

    /// A button whose action is deferred, because a refresh may delete the button while its dialog is open.
    QPushButton* later(const QString& name, const QString& text, void (PhasesPage::*action)(), const char* role = "") {
        return button(name, text, [this, action] { QTimer::singleShot(0, this, action); }, role);
    }

    QWidget* proposalCard(const PhaseReport& last, const PhasePlan& next) {
        const DeepLoop& deep = workspace().loops().deep;
        const bool tied = last.state() == PhaseProgress::State::Tied;
        QStringList words{tr("Proposed next: %1 (posts: %L2).").arg(Phase{.plan = next}.title()).arg(next.size)};
        if (tied)
            words.prepend(last.phase.plan.extraReader && !last.phase.closed
                              ? tr("A tied post has no gold until one more annotator reads it, or you rule on it.")
                              : tr("A tied post has no gold until you rule on it."));
        if (deep.busy())
            words << tr("Wait for training to finish before planning the next phase.");
        else if (!deep.failure().isEmpty())
            words << deep.failure();
        auto* content = row({column({named("phaseState", label(last.headline(), "heading")),
                                     named("proposal", paragraph(words.join(' '), "muted"))},
                                    4),
                             later("planNext", tr("Plan phase %1…").arg(last.phase.number + 1), &PhasesPage::plan,
                                   tied ? "" : "primary")},
                            12);
        if (tied)
            content->addWidget(button(
                "ruleOnTies", tr("Rule on the ties"), [this] { emit workspace().pageRequested("disputes"); },
                "primary"));
        content->setStretch(0, 1);
        return card(content);
    }

    QWidget* progressCard(const PhaseReport& report) {
        auto* sheet = new Sheet({tr("Annotator"), {}, tr("Done"), tr("Set aside")}, 1);
        for (const PhaseProgress::Person& person : report.people) {
            auto* bar = new QProgressBar;
            bar->setRange(0, static_cast<int>(person.given));
            bar->setValue(static_cast<int>(person.done()));
            sheet->add({qt(project().roster()[person.annotator].name), bar,
                        tr("%L1 of %L2").arg(person.done()).arg(person.given), QLocale().toString(person.setAside)});
        }
        return named("phaseProgress",
                     card(column({row({label(report.headline(), "heading"), Stretch(),
                                       later("reassign", tr("Reassign…"), &PhasesPage::reassign),
                                       later("closePhase", tr("Close the phase…"), &PhasesPage::closeOpenPhase)}),
                                  sheet},
                                 12)));
    }

    QWidget* yieldCard(const std::vector<PhaseReport>& reports) {
        const QString target = excerpt(targetInWords(project().scheme()).toStdString(), 32);
        auto* sheet = new Sheet({tr("Phase"), tr("Decided"), target, tr("Share"), tr("At random"), tr("Gain")}, 0);
        const auto add = [&](const QString& name, const Yield& yield, QWidget* end, const char* role) {
            sheet->add(
                {name, QLocale().toString(yield.decided), QLocale().toString(yield.target), finePercent(yield.share()),
                 finePercent(yield.atRandom), yield.gain() ? tr("%1×").arg(decimal(*yield.gain(), 1)) : "–", end},
                role);
        };
        for (const PhaseReport& report : reports) {
            const auto show = [this, number = report.phase.number, posts = report.posts] {
                emit workspace().postsRequested(tr("Phase %1").arg(number), posts);
            };
            add(QString("%1   %2").arg(report.phase.number).arg(report.phase.title()), report.yield,
                iconButton("phasePosts", "posts", tr("Show its posts"), show), "");
            for (const Yield& stratum : report.strata)
                add("      " + groupTitle(stratum.stratum), stratum, label(), "muted");
        }
        return named(
            "yields",
            card(column(
                {label(tr("Yield"), "heading"),
                 paragraph(tr("What each phase found, compared with the random samples (audits) from the same posts."),
                           "muted"),
                 sheet})));
    }

    static QWidget* matrixCard(const CrossPhase& matrix) {
        QStringList headings{tr("Trained on")};
        for (const int phase : matrix.phases)
            headings << tr("Tested on %1").arg(phase);
        auto* sheet = new Sheet(headings, static_cast<int>(headings.size()));
        for (std::size_t trained = 0; trained < matrix.phases.size(); ++trained) {
            std::vector<std::variant<QString, QWidget*>> cells{tr("Phase %1").arg(matrix.phases[trained])};
            for (const auto& cell : matrix.cells[trained])
                cells.emplace_back(cell ? QString("%1 · %2").arg(decimal(cell->mcc), decimal(cell->f1)) : QString("–"));
            sheet->add(cells);
        }
        return named("matrix",
                     card(column({label(tr("Training on one phase, testing on another"), "heading"),
                                  paragraph(tr("MCC · F1 for the label to find. The diagonal is cross-validated. Much "
                                               "lower figures elsewhere mean that the phases differ.") +
                                                ' ' + matrix.basis(),
                                            "muted"),
                                  sheet})));
    }

    void plan() {
        banner()->attempt([&] {
            PlanDialog(this, workspace(), proposePhase(project(), workspace().loop().snapshot().get())).exec();
        });
    }

    void reassign() {
        QDialog dialog(this);
        dialog.setWindowTitle(tr("Reassign"));
        auto* people = new PeopleList(project().roster(), openPhase(project()).value_or(Phase()).plan.annotators);
        auto* layout = column({paragraph(tr("The phase's open posts are shared equally among these people.")), people,
                               row({Stretch(), button("cancel", tr("Cancel"), [&] { dialog.reject(); }),
                                    button(
                                        "accept", tr("Reassign"), [&] { dialog.accept(); }, "primary")})},
                              14);
        layout->setContentsMargins(20, 18, 20, 18);
        dialog.setLayout(layout);
        if (dialog.exec() == QDialog::Accepted)
            banner()->attempt([&] {
                banner()->inform(tr("Posts moved: %L1").arg(reassignPhase(project(), me(), people->ticked())));
            });
    }

    void closeOpenPhase() {
        if (confirm(this, tr("Close the phase"),
                    tr("Its labels stay, and the posts that are still open go back to the pool."), tr("Close it")))
            banner()->attempt([&] { closePhase(project(), me()); });
    }

    QVBoxLayout* cards_ = column({}, 14);
    JobRunner matrixRunner_;
};

const bool registered = listPage<PhasesPage>(Section::Phases, 10, "phases");

} // namespace
} // namespace crivo::ui
