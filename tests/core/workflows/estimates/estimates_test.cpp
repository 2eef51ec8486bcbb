#include "core/project/cache.h"
#include "core/workflows/estimates/audit_record.h"
#include "core/workflows/estimates/prevalence.h"
#include "core/workflows/estimates/stopping.h"
#include "core/workflows/maintenance/erasure.h"
#include "core/workflows/maintenance/import_undo.h"
#include "core/workflows/phases/topical_posts.h"
#include "core/workflows/pool/lexicons.h"
#include "core/workflows/sharing/sharing.h"

using namespace crivo;
using namespace crivo::test;
using sampling::Goal;

namespace {

Prevalence estimate(const Study& study, const PrevalenceOptions& options = {}) {
    return prevalence(*study.project, *study.snapshot()->posts, options);
}

bool covers(const Proportion& share, double truth) {
    return share.estimate && share.estimate->low <= truth && truth <= share.estimate->high;
}

double widthOf(const Proportion& share) {
    return share.estimate->high - share.estimate->low;
}

stats::Audit auditOf(const Study& study) {
    return readAudit(*study.project, *study.snapshot()->posts).audit;
}

/// How many posts were in the pool of one draw.
std::size_t poolOf(const stats::Audit& audit, std::size_t draw) {
    std::size_t posts = 0;
    for (std::size_t post = 0; post < audit.posts(); ++post)
        posts += audit.presence(post, draw, draw + 1) > 1e-9 ? 1 : 0;
    return posts;
}

} // namespace

class EstimatesTest : public QObject {
    Q_OBJECT

private slots:
    void withNoRandomSampleThereIsNoEstimate() {
        const Study study({200}, 50);
        const Prevalence found = estimate(study);
        QVERIFY(!found.target.overall.estimate && found.needsAudit() && !found.unfound());
        QCOMPARE(*found.target.overall.raw(), 13 / 50.0);
        VERIFY_HAS(found.basis(), "No labelled post was drawn at random");
        VERIFY_HAS(runCrivo({"prevalence", study.project->path(), "--json"}).out, "\"estimate\":");

        importLabels(*study.project, "lia", study.posts.labels(50, 200));
        QCOMPARE(estimate(study).target.overall.estimate->high, 0.25);
    }

    void aHuntBiasesTheLabelsButNotTheEstimate() {
        Study study({3000, 10}, 250);
        study.work(study.lead, 150, Goal::Find);
        study.work(study.lead, 300, Goal::Audit);
        const Prevalence found = estimate(study, {.by = "month"});
        QCOMPARE_GT(*found.target.overall.raw(), 0.25);
        QVERIFY(covers(found.target.overall, 0.1) && covers(found.labels[0].overall, 0.9));
        QCOMPARE_LT(widthOf(found.target.overall), 0.04); // The audit alone gives 0.05.
        QCOMPARE(found.labels[0].overall.estimate->low, 1 - found.target.overall.estimate->high);
        QCOMPARE(found.groups, (std::vector<std::string>{"2026-01", "2026-02", "2026-03", "2026-04"}));
        QVERIFY(std::ranges::all_of(found.target.byGroup, [](const Proportion& month) { return covers(month, 0.1); }));
        const auto unfound = static_cast<double>(300 - found.target.overall.found);
        QVERIFY(found.unfound()->low <= unfound && unfound <= found.unfound()->high);
    }

    void theCacheChangesNoEstimate() {
        Study study({10'100, 10}, 250);
        const auto bounds = [&] {
            const stats::Interval share = estimate(study).target.overall.estimate.value();
            return std::tuple(share.low, share.estimate, share.high);
        };
        const auto compareWithAndWithout = [&] {
            const auto first = bounds();
            QCOMPARE(bounds(), first);
            QDir cache(cacheFolder(*study.project), "forecasts-*");
            QCOMPARE(cache.entryList().size(), 1);
            QVERIFY(cache.remove(cache.entryList().front()));
            QCOMPARE(bounds(), first);
        };
        study.work(study.lead, 60, Goal::Audit);
        compareWithAndWithout();
        study.work(study.lead, 60, Goal::Audit);
        compareWithAndWithout();
        importCsv(*study.project, "id,text\nlate,one more post\n");
        compareWithAndWithout();
    }

    void anAuditCountsAsFarAsItHasGotAndWhatIsPassedOverAtItsWorst() {
        Study study({1000});
        study.start({.size = 400});
        const std::vector<PostKey> list = study.next(study.lead, 400);
        study.answer(study.lead, {list.begin(), list.begin() + 100});
        const Prevalence begun = estimate(study);
        QCOMPARE(std::pair(begun.audited, begun.undecided), (std::pair<std::int64_t, std::int64_t>(100, 0)));

        study.answer(study.lead, {list.begin() + 100, list.begin() + 110}, State::Skipped);
        study.answer(study.lead, {list[119]});
        const Prevalence skipped = estimate(study);
        QCOMPARE(std::pair(skipped.audited, skipped.undecided), (std::pair<std::int64_t, std::int64_t>(120, 19)));
        QCOMPARE_GT(widthOf(skipped.target.overall), widthOf(begun.target.overall) + 0.1);
    }

    void poolsAreRebuiltThroughReleasesImportsAndErasures() {
        Study study({600}, 50, 400);
        Project& project = *study.project;
        study.start({.size = 100, .annotators = {study.lead, study.person("ana")}}); // One draw from 350.
        study.work(study.lead, 20);
        study.work(study.person("ana"), 10);
        closePhase(project, study.lead);
        changeSettings(project, study.lead, {.overlap = 1});
        study.work(study.lead, 10, Goal::Audit); // From 320.
        importCsv(project, topicalCsv(study.posts, 400));
        QCOMPARE(estimate(study).uncovered, 200);
        QVERIFY(!estimate(study).target.overall.estimate);
        QCOMPARE(estimate(study).reached->posts, 400);
        undoImport(project, study.lead, pastImports(project).at(1), LaterWork::Discard); // The 50 labels.
        study.work(study.lead, 60, Goal::Audit);                                         // From 560.

        const stats::Audit audit = auditOf(study);
        QCOMPARE(audit.draws(), 3U);
        QCOMPARE(std::tuple(poolOf(audit, 0), poolOf(audit, 1), poolOf(audit, 2)), std::tuple(350U, 320U, 560U));
        QCOMPARE(audit.exposure(audit.frameOf(0)), 30 / 350.0 + 10 / 320.0 + 60 / 560.0);
        QCOMPARE(audit.exposure(audit.frameOf(599)), 60 / 560.0);
        QVERIFY(covers(estimate(study).target.overall, 0.25));

        erase(project, study.lead, {.author = "u0"}); // A fifth of the target posts.
        QCOMPARE(auditOf(study).exposure(0), audit.exposure(0));
        QVERIFY(covers(estimate(study).target.overall, 120 / 570.0));
        undoImport(project, study.lead, pastImports(project).back(), LaterWork::Discard);
        QCOMPARE(auditOf(study).frames(), 1U);
        QVERIFY(covers(estimate(study).target.overall, 80 / 380.0));
    }

    void aNarrowedAuditSpeaksOnlyForItsPool() {
        Study study({800});
        saveLexicon(*study.project, study.lead, {"hate", {{"vermin"}, {"filth"}}});
        savePool(*study.project, study.lead, {.words = {{"hate"}}});
        const std::size_t pool = study.start({.size = 50, .pool = readPool(*study.project)}).pool;
        study.work(study.lead, 50);
        QCOMPARE_GT(estimate(study, {.inPool = true}).target.overall.estimate->low, 0.9);

        saveLexicon(*study.project, study.lead, {"hate", {{"plague"}}}); // The draw's pool stays as it was.
        const Prevalence all = estimate(study);
        QCOMPARE(static_cast<std::size_t>(all.uncovered), 800 - pool);
        QVERIFY(all.needsAudit() && !all.target.overall.estimate);
    }

    void copiesThatDrawOfflineAgreeOnOneEstimate() {
        Study home({600});
        const TeamAddress folder(QFileInfo(freshPath("team")).path());
        home.start({.size = 200});
        syncProject(*home.project, folder);
        Study away({1});
        SyncReport report;
        away.project = joinTeam(folder, freshPath("ana.crivo"), {"ana"}, report);
        away.posts = home.posts;

        closePhase(*home.project, home.lead);
        home.work(home.lead, 100, Goal::Audit);
        QTest::qSleep(5);
        away.work(away.person("ana"), 100, Goal::Audit); // She does not know that the phase's posts are free again.
        for (Project* copy : {away.project.get(), home.project.get(), away.project.get()})
            syncProject(*copy, folder);

        const stats::Audit audit = auditOf(home);
        QCOMPARE_LE(poolOf(audit, 1), 400U);
        QCOMPARE(audit.exposure(0), 100 / 600.0 + 100 / 400.0);
        QVERIFY(covers(estimate(home).target.overall, 0.25));
        QCOMPARE(estimate(away).target.overall.estimate->estimate, estimate(home).target.overall.estimate->estimate);
    }

    void aCurveIsFlatOnlyOnceThereIsEnoughToTell() {
        Study study({4000}, 600);
        const auto plateau = [&] { return plateauOf(*study.project, *study.snapshot(), 0); };
        QVERIFY(!plateau().gain); // The model is perfect, but no label is from a random sample.
        study.work(study.lead, 60, Goal::Audit);
        VERIFY_HAS(plateau().inWords(), "too few random posts");
        study.work(study.lead, 600, Goal::Audit);
        QVERIFY(plateau().flat());

        VERIFY_HAS((Plateau{300, 300, stats::Interval{0.05, 0.02, 0.08}}.inWords()), "still rising");
        VERIFY_HAS((Plateau{300, 300, stats::Interval{0, -0.05, 0.05}}.inWords()), "too early");
    }
};

QTEST_GUILESS_MAIN(EstimatesTest)
#include "estimates_test.moc"
