#include "core/workflows/adjudication/controller.h"
#include "core/workflows/agreement/agreement.h"
#include "core/workflows/annotation/controller.h"
#include "core/workflows/maintenance/backups.h"
#include "core/workflows/phases/planning.h"
#include "core/workflows/schemes/scheme_edits.h"
#include "core/workspace/loops.h"
#include "support/training.h"

using namespace crivo;
using namespace crivo::test;
using namespace std::chrono_literals;

namespace {

constexpr ToyPosts posts{.count = 400};

/// Answers the next posts of the workspace's member, the first `mistakes` of them wrongly.
void label(Workspace& workspace, std::size_t count, std::size_t mistakes = 0) {
    AnnotationController controller(workspace.project(), workspace.member().id, 1);
    controller.resume();
    for (std::size_t done = 0; done < count; ++done) {
        QVERIFY(controller.item());
        controller.choose(0, posts.isTarget(controller.item()->post.id) != (done < mistakes) ? 1 : 0);
        QCoreApplication::processEvents();
    }
}

/// A project with a fitted model, in which the lead labels the posts that they pick.
struct Labelling {
    std::unique_ptr<Project> project = toyProject(posts, 250);
    MemberId lead = leadOf(*project);
    ActiveLearningCycle cycle;
    std::shared_ptr<const ModelSnapshot> first = cycle.update(*project);
    AnnotationController controller{*project, lead, 1};

    PostKey keyOf(int post) const { return requirePost(*project, 'p' + std::to_string(post)); }

    void answer(int post, bool hate) {
        controller.open(keyOf(post));
        controller.choose(0, hate ? 1 : 0);
    }

    /// Whether the next turn is a full fit of the present scheme, on so many examples.
    bool refitsOn(std::size_t examples) {
        const auto snapshot = cycle.advance(*project);
        return !snapshot->fullFit && snapshot->models[0].examples == examples && snapshot->scheme == project->scheme();
    }
};

double meanGap(const ModelSnapshot& a, const ModelSnapshot& b) {
    const ml::Matrix first = a.probabilities(0);
    const ml::Matrix second = b.probabilities(0);
    double sum = 0;
    for (std::size_t post = 0; post < first.rows(); ++post)
        sum += std::abs(first[post][1] - second[post][1]);
    return sum / static_cast<double>(first.rows());
}

} // namespace

class CampaignTest : public QObject {
    Q_OBJECT

private slots:
    void quickTurnsStayNearAFullFitAndLeaveNoTraceInTheNext() {
        Labelling labelling;
        ActiveLearningCycle patient;
        patient.update(*labelling.project);
        std::shared_ptr<const ModelSnapshot> quick;
        for (int post = 250; post < 270; ++post) {
            labelling.answer(post, posts.isTarget(post));
            quick = labelling.cycle.advance(*labelling.project);
            QCOMPARE(quick->fullFit, labelling.first);
        }
        QCOMPARE(quick->models[0].examples, 270UZ);
        QCOMPARE(quick->frozen(), labelling.first->frozen());
        QCOMPARE(quick->score(labelling.keyOf(300)), labelling.first->score(labelling.keyOf(300)));

        const auto full = patient.update(*labelling.project);
        QCOMPARE_LT(meanGap(*quick, *full), 0.02);
        const auto refitted = labelling.cycle.update(*labelling.project);
        QCOMPARE(refitted->scores.target, full->scores.target);
        QCOMPARE(refitted->frozen(), full->frozen());
    }

    void aQuickTurnRanksByTheNewLabel() {
        Labelling labelling;
        importCsv(*labelling.project, "id,text\np400,those zorglubs again\np401,zorglubs are zorglubs\n");
        const auto before = labelling.cycle.update(*labelling.project);
        labelling.answer(400, true);
        const auto after = labelling.cycle.advance(*labelling.project);
        QCOMPARE(after->fullFit, before);
        const ml::Matrix probabilities = after->probabilities(0);
        QCOMPARE_GT(probabilities[401][1], 1.5F * before->scores.target[401]);
        const auto& shortlist = after->shortlists.at(sampling::Goal::Find);
        QVERIFY(std::ranges::contains(shortlist, 401UZ, &sampling::Candidate::post));
        QVERIFY(std::ranges::is_sorted(shortlist, std::greater(), &sampling::Candidate::priority));
        for (const auto [post, priority] : shortlist) {
            QCOMPARE_NE(post, 400UZ);
            QCOMPARE(priority, probabilities[post][1]);
        }
    }

    void labelsThatNeverPauseStillGetAFullFit() {
        Labelling labelling;
        int fullFits = 0;
        for (int post = 250; post < 292; ++post) {
            labelling.answer(post, posts.isTarget(post));
            fullFits += labelling.cycle.advance(*labelling.project)->fullFit ? 0 : 1;
        }
        QCOMPARE(fullFits, 2);
    }

    void anyOtherChangeThanANewLabelGetsAFullFit() {
        Labelling labelling;
        Project& project = *labelling.project;
        labelling.answer(300, true);
        QVERIFY(labelling.cycle.advance(project)->fullFit);
        QVERIFY(labelling.controller.undo());
        QVERIFY(labelling.refitsOn(250));

        labelling.answer(301, true);
        QVERIFY(labelling.cycle.advance(project)->fullFit);
        labelling.answer(301, false);
        QVERIFY(labelling.refitsOn(251));

        labelling.answer(0, false); // A tie with Ana.
        QVERIFY(labelling.refitsOn(250));
        rule(project, labelling.lead, labelling.keyOf(0), {{0, Answer(Choice{1})}});
        QVERIFY(labelling.refitsOn(251));

        Scheme scheme = project.scheme();
        scheme.dimensions[0].labels[1].name = "hateful";
        reviseScheme(project, labelling.lead, scheme);
        QVERIFY(labelling.refitsOn(251));

        Member member = project.roster()[labelling.lead];
        member.inTraining = false;
        updateMember(project, labelling.lead, member);
        QVERIFY(labelling.refitsOn(250));
        labelling.answer(302, true);
        QVERIFY(labelling.refitsOn(250));
    }

    void theLoopReranksAtOnceAndRefitsInThePause() {
        QTest::defaultTryTimeout = 120s;
        Labelling labelling;
        const FastLoop loop(*labelling.project);
        QTRY_VERIFY(!loop.busy());
        std::vector<std::size_t> examples;
        connect(&loop, &FastLoop::reranked, this,
                [&] { examples = {loop.forQueue()->models[0].examples, loop.snapshot()->models[0].examples}; });
        labelling.answer(300, true);
        QTRY_VERIFY(!loop.busy());
        QCOMPARE(examples, (std::vector{251UZ, 250UZ}));
        QCOMPARE(loop.forQueue(), loop.snapshot());
        QCOMPARE(loop.snapshot()->models[0].examples, 251UZ);
    }

    void aTeamGoesFromAFileToGoldWithNoWidgets() {
        QTest::defaultTryTimeout = 120s;
        QVERIFY(!QCoreApplication::instance()->inherits("QGuiApplication"));
        Workspace lead(newProject()->path());
        lead.startLoops();
        Loops& loops = lead.loops();
        Project& project = lead.project();
        const MemberId lia = lead.member().id;

        JobRunner runner;
        bool imported = false;
        lead.write(
            runner, [](Project& own, const Progress&) { return importCsv(own, posts.csv()); },
            [&](const ImportSummary&) { imported = true; });
        QTRY_VERIFY(imported && loops.fast.snapshot() && loops.fast.snapshot()->posts->keys.size() == 400);

        // Two people read the same 80 posts, one of them on a copy of her own.
        trainQuickly(project);
        const PhasePlan plan{.size = 80, .annotators = {lia, enrol(project, "ana")}, .overlap = 1};
        startPhase(project, *loops.fast.snapshot(), lia, plan, 1);
        const TeamAddress folder(freshPath("team"));
        loops.sync.syncNow(folder, {});
        {
            SyncReport report;
            Workspace ana(joinTeam(folder, freshPath("ana.crivo"), {"ana"}, report)->path());
            ana.startLoops();
            label(ana, plan.size, 5);
        } // Closing sends her labels.
        const QSignalSpy trained(&loops.deep, &DeepLoop::finished);
        label(lead, plan.size);
        loops.sync.syncNow(folder, {});

        // Nobody asks for either model.
        QTRY_COMPARE(trained.size(), 1);
        QTRY_VERIFY(loops.phases.progress() && loops.phases.progress()->phase.retrained);
        AnnotationController next(project, lia, 2);
        QTRY_VERIFY(!loops.fast.busy());
        next.setSnapshot(loops.fast.snapshot());
        next.resume();
        while (next.item()->blind)
            next.skip();
        QVERIFY(next.item()->suggestion);

        QCOMPARE(agreement(project).front().alpha.units, 80);
        AdjudicationController review(project, lia, findCases(project, lia, "ties"));
        QCOMPARE(review.cases().size(), 5UZ);
        while (review.details())
            review.choose(0, posts.isTarget(review.details()->item.post.id) ? 1 : 0);

        const QByteArrayList gold = exported(project).trimmed().split('\n');
        QCOMPARE(gold.size(), 81);
        const qsizetype hate = gold.front().split(',').indexOf("hate");
        for (const QByteArray& row : gold.mid(1)) {
            const QByteArrayList cells = row.split(',');
            QCOMPARE(cells[hate], posts.isTarget(cells.front().toStdString()) ? "yes" : "no");
        }
        QCOMPARE(gold.join().count("adjudicated"), 5);
        QTRY_VERIFY(!backupsOf(project).empty());
    }
};

QTEST_GUILESS_MAIN(CampaignTest)
#include "campaign_test.moc"
