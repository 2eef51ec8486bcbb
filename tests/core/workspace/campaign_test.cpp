#include "core/workflows/adjudication/controller.h"
#include "core/workflows/agreement/agreement.h"
#include "core/workflows/annotation/controller.h"
#include "core/workflows/maintenance/backups.h"
#include "core/workflows/phases/planning.h"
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

} // namespace

class CampaignTest : public QObject {
    Q_OBJECT

private slots:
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
