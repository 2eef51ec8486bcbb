#include "core/hub/hub.h"
#include "core/project/members.h"
#include "core/workflows/estimates/withheld.h"
#include "core/workspace/loops.h"
#include "ui/active_learning/snapshot_page.h"
#include "ui/overview/cards.h"
#include "ui/page_table.h"
#include "ui/phases/plan_dialog.h"
#include "ui/training/encoder_bar.h"
#include "ui/widgets/dialogs.h"

namespace crivo::ui {
namespace {

/// The page on which a step is taken, unless it has a dialog.
QString pageOf(Step step) {
    static const std::map<Step, const char*> pages{{Step::WriteCodebook, "editCodebook"},
                                                   {Step::AddPeople, "team"},
                                                   {Step::Qualify, "practice"},
                                                   {Step::Label, "label"},
                                                   {Step::Wait, "phases"},
                                                   {Step::ReviseCodebook, "confusions"},
                                                   {Step::Rule, "disputes"},
                                                   {Step::AnswerNotes, "notes"},
                                                   {Step::Stop, "machineLabels"},
                                                   {Step::DataStatement, "statement"},
                                                   {Step::Export, "export"},
                                                   {Step::Report, "report"},
                                                   {Step::Done, "report"}};
    return pages.contains(step) ? pages.at(step) : "";
}

/// Where the campaign stands, and what to do next. Each part is read in the background, and shown when it is ready.
class OverviewPage : public SnapshotPage {
    Q_DECLARE_TR_FUNCTIONS(OverviewPage)

public:
    static QString pageTitle() { return tr("Overview"); }

    explicit OverviewPage(Workspace& workspace)
        : SnapshotPage(workspace, pageTitle(), ~Project::Topics()),
          step_(named("nextStep", new StepCard([this] { take(); }, [this] { skip(); }))),
          restore_(button("restoreSteps", tr("Bring back skipped steps"), [this] { restore(); })) {
        header()->insertWidget(1, totals_);
        header()->addWidget(restore_);
        header()->addWidget(button("renameProject", tr("Rename the project…"), [this] { rename(); }));
        restore_->hide();

        QHBoxLayout* figures = row({agreement_, model_, prevalence_, disputes_}, 14);
        QHBoxLayout* lists = row({card(column({label(tr("People"), "heading"), people_, Stretch()})),
                                  card(column({label(tr("Phases"), "heading"), phases_, Stretch()}))},
                                 14);
        for (QHBoxLayout* cards : {figures, lists})
            for (int place = 0; place < cards->count(); ++place)
                cards->setStretch(place, 1);
        QVBoxLayout* all = column({step_, figures, lists}, 14);
        all->setStretch(2, 1);
        body()->addWidget(scrolling(all), 1);
        setFocusProxy(step_);

        for (JobRunner* job : {&stateRunner_, &estimatesRunner_}) {
            job->setParent(this);
            connect(job, &JobRunner::failed, banner(), &Banner::complain);
        }
        const DeepLoop& deep = workspace.loops().deep;
        connect(&deep, &DeepLoop::progressed, this, &OverviewPage::showStep);
        connect(&deep, &DeepLoop::turned, this, [this, &deep] {
            if (!deep.busy() && std::exchange(awaitsEncoder_, false) && !deep.failure().isEmpty())
                banner()->complain(deep.failure());
            showStep();
        });
        connect(&workspace, &Workspace::memberChanged, this, &OverviewPage::startAfresh);
    }

private:
    FigureCard* figure(const QString& page, const QString& title) {
        return new FigureCard(page, title, [this, page] { emit workspace().pageRequested(page); });
    }

    // An export does not change the project, so the page cannot wait to be told of it.
    void showEvent(QShowEvent* /*event*/) override { startAfresh(); }

    void hideEvent(QHideEvent* /*event*/) override { cancelJobs(); }

    void cancelJobs() {
        for (JobRunner* job : {&runner(), &stateRunner_, &estimatesRunner_})
            job->cancel();
    }

    /// Takes the step away until it is known again, so that nobody takes one that is already done.
    void startAfresh() {
        cancelJobs();
        state_.reset();
        estimates_.reset();
        showStep();
        for (FigureCard* pending : {agreement_, model_, prevalence_, disputes_})
            pending->showPending();
        invalidate();
    }

    void refresh() override {
        if (!workspace().member().lead)
            return;
        if (state_) {
            readFigures();
            return;
        }
        workspace().read(
            runner(), [](const Project& project, const Progress&) { return readCampaignProgress(project); },
            [this](const CampaignProgress& progress) {
                if (!state_)
                    showProgress(progress, false);
                readFigures();
            });
    }

    void readFigures() {
        workspace().read(
            stateRunner_,
            [lead = me()](const Project& project, const Progress& progress) {
                return readCampaignState(project, lead, progress);
            },
            [this](CampaignState state) { showState(std::move(state)); });
        readWithSnapshot(
            workspace(), estimatesRunner_,
            [lead = me()](const Project& project, const ModelSnapshot& snapshot, const Progress& progress) {
                return readCampaignEstimates(project, snapshot, lead, progress);
            },
            [this](CampaignEstimates estimates) { showEstimates(std::move(estimates)); });
    }

    void showProgress(const CampaignProgress& progress, bool withStates) {
        totals_->setText(tr("%L1 of %L2 posts labelled").arg(progress.counts.labelled).arg(progress.counts.posts));
        clear(people_);
        people_->addLayout(peopleSheet(progress));
        clear(phases_);
        phases_->addLayout(phaseSheet(progress, withStates));
    }

    void showState(CampaignState state) {
        showProgress(state, true);
        const Agreement& agreement = state.agreement;
        const QString subject = tr("Alpha for “%1”.").arg(agreement.name) + ' ';
        agreement_->showEstimate(
            agreement.alpha.value, [](double alpha) { return decimal(alpha); },
            (agreement.alpha.value ? subject : QString()) + agreement.reading);
        const OpenDisputes& open = state.disputes;
        if (!state.withheld.isEmpty() && open.undecided() + open.outvoted == 0)
            disputes_->showFigure("–", {}, state.withheld);
        else
            disputes_->showFigure(QLocale().toString(open.undecided()), tr("need a ruling"),
                                  tr("Ties: %L1\nMarked as unclear: %L2\nSomeone was outvoted: %L3")
                                      .arg(open.ties)
                                      .arg(open.unclear)
                                      .arg(open.outvoted));
        restore_->setVisible(!state.skipped.empty());
        state_ = std::move(state);
        showStep();
    }

    void showEstimates(CampaignEstimates estimates) {
        model_->showEstimate(estimates.score, [](double score) { return decimal(score); }, estimates.model);
        if (const auto& found = estimates.prevalence; found && found->target.overall.estimate)
            prevalence_->showEstimate(
                found->target.overall.estimate, finePercent,
                tr("The share of all posts that have “%1” for “%2”.").arg(found->target.name, found->dimension));
        else if (found && found->withheld > 0)
            prevalence_->showEstimate({}, {}, withheldInWords(found->withheld));
        else
            prevalence_->showEstimate(
                {}, {},
                found ? tr("How common a label is can be estimated once a random sample is labelled.") : QString());
        estimates_ = std::move(estimates);
        showStep();
    }

    void showStep() {
        next_ = state_ ? nextStep(*state_, estimates_ ? &*estimates_ : nullptr) : std::nullopt;
        step_->showStep(next_);
        if (const DeepLoop& deep = workspace().loops().deep;
            next_ && next_->step == Step::GetEncoder && deep.busy() && awaitsEncoder_)
            step_->showActivity(deep.summary());
    }

    void take() {
        if (!next_)
            return;
        banner()->dismiss();
        const Step step = next_->step;
        if (const QString page = pageOf(step); !page.isEmpty()) {
            emit workspace().pageRequested(page);
            return;
        }
        if (step == Step::Import)
            emit workspace().importRequested();
        else if (step == Step::GetEncoder)
            getEncoder();
        else
            banner()->attempt([&] {
                PlanDialog(this, workspace(), planFor(project(), step, workspace().loop().snapshot().get())).exec();
            });
        startAfresh();
    }

    void getEncoder() {
        const DeepLoop& deep = workspace().loops().deep;
        if (deep.busy()) {
            banner()->inform(tr("The models are being trained. Get the encoder when that has finished."));
            return;
        }
        offerEncoder(this, workspace(), *banner(), hub::defaultEncoder);
        awaitsEncoder_ = deep.busy();
    }

    void skip() {
        if (next_ && banner()->attempt([&, step = next_->step] { skipStep(project(), me(), step); }))
            startAfresh();
    }

    void restore() {
        if (banner()->attempt([&] { restoreSteps(project(), me()); }))
            startAfresh();
    }

    void rename() {
        if (const auto name = askText(this, tr("Rename the project"), tr("Everyone in the team will see this name."),
                                      project().name()))
            banner()->attempt([&] { nameProject(project(), me(), name->toStdString()); });
    }

    StepCard* step_;
    QPushButton* restore_;
    QLabel* totals_ = named("totals", label({}, "muted"));
    FigureCard* agreement_ = figure("agreement", tr("Agreement"));
    FigureCard* model_ = figure("models", tr("Model"));
    FigureCard* prevalence_ = figure("prevalence", tr("Prevalence"));
    FigureCard* disputes_ = figure("disputes", tr("Disputes"));
    QVBoxLayout* people_ = column({});
    QVBoxLayout* phases_ = column({});

    std::optional<CampaignState> state_;
    std::optional<CampaignEstimates> estimates_;
    std::optional<NextStep> next_;
    bool awaitsEncoder_ = false;
    JobRunner stateRunner_;
    JobRunner estimatesRunner_;
};

const bool registered = listPage<OverviewPage>(Section::Overview, 10, "overview");

} // namespace
} // namespace crivo::ui
