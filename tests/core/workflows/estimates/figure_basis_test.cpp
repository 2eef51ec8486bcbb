#include "core/workflows/agreement/agreement.h"
#include "core/workflows/analysis/regression_export.h"
#include "core/workflows/estimates/model_history.h"
#include "core/workflows/estimates/prevalence.h"
#include "core/workflows/phases/cross_phase.h"
#include "core/workflows/phases/topical_posts.h"
#include "db/answers.h"

using namespace crivo;
using namespace crivo::test;
using sampling::Goal;

class FigureBasisTest : public QObject {
    Q_OBJECT

private slots:
    void tiedAndSkippedAuditPostsStayInTheModelsScore() {
        Study study({2000}, 100);
        const MemberId ana = study.person("ana");
        const std::vector<PostKey> audit = study.next(ana, 300, Goal::Audit);
        study.answer(ana, {audit.begin() + 40, audit.end()});
        study.answer(ana, {audit.begin(), audit.begin() + 20}, State::Labelled, true);
        study.answer(study.person("ben"), {audit.begin(), audit.begin() + 20});
        study.answer(ana, {audit.begin() + 20, audit.begin() + 40}, State::Skipped);

        const ModelHistory history = modelHistory(*study.project, *study.snapshot(), 0);
        QCOMPARE(history.curve.points.back().examples, 360U);
        QCOMPARE(history.curve.tested, 280U);
        QCOMPARE(history.undecided, 40U);
        // The model is always right, so it is wrong by the first answer to each tie.
        QVERIFY(history.score->estimate > 0.88 && history.score->estimate < 0.93);
        QVERIFY(history.score->low < 0.85 && history.score->high > 0.99);
        QCOMPARE(history.curve.points.back().metrics.macroF1, history.score->estimate);
        VERIFY_HAS(history.scoreInWords(), "on unlabelled posts");
        VERIFY_HAS(history.basis(), "had no label when they were drawn");
    }

    void phasesAreTestedOnRandomPostsIfTheyHaveEnough() {
        for (const double auditShare : {0.1, 0.5}) {
            Study study({2000}, 100);
            for (int phase = 0; phase < 2; ++phase) {
                study.start({.size = 120, .strategy = "uncertain", .auditShare = auditShare});
                study.work(study.lead, 120);
                closePhase(*study.project, study.lead);
            }
            const CrossPhase matrix = crossPhase(*study.project, *study.snapshot()->posts);
            QCOMPARE(matrix.fair, auditShare > 0.1);
            QCOMPARE(matrix.cells.back().back().value().tested, matrix.fair ? 60U : 120U);
        }
    }

    void figuresDoNotDependOnAnswersToPostsThatAreBlindForTheViewer() {
        const auto figuresAfter = [](bool wrongly, bool forLead) {
            Study study({600});
            const MemberId ana = study.person("ana");
            const MemberId ben = study.person("ben");
            const std::vector<PostKey> audit = study.next(ana, 200, Goal::Audit);
            study.answer(ana, audit);
            const std::vector<PostKey> blind = study.next(study.lead, 10, Goal::Audit);
            for (const PostKey post : audit)
                study.answer(ben, {post}, State::Labelled, wrongly && std::ranges::contains(blind, post));
            const auto viewer = forLead ? std::optional(study.lead) : std::nullopt;
            const auto posts = study.snapshot()->posts;
            const Prevalence shares = prevalence(*study.project, *posts, {.viewer = viewer});
            const Regression fit = regress(*study.project, *posts, {.columns = {"topic"}, .viewer = viewer});
            return std::vector{agreement(*study.project, {.viewer = viewer}).front().alpha.value->estimate,
                               shares.target.overall.estimate->high, fit.terms.back().value.high,
                               static_cast<double>(shares.withheld)};
        };
        QCOMPARE(figuresAfter(false, true), figuresAfter(true, true));
        QCOMPARE(figuresAfter(false, true).back(), 10.0);
        const auto agreeing = figuresAfter(false, false);
        const auto differing = figuresAfter(true, false);
        for (std::size_t figure = 0; figure < 3; ++figure)
            QCOMPARE_NE(agreeing[figure], differing[figure]);
    }

    void aCommandThatShowsFiguresEndsTheLeadsBlindness() {
        for (const char* command : {"agreement", "prevalence"}) {
            Study study({40});
            study.work(study.person("ana"), 5, Goal::Audit);
            const std::vector<PostKey> posts = study.next(study.lead, 2, Goal::Audit);
            study.answer(study.lead, {posts.front()});
            VERIFY_HAS(runCrivo({command, study.project->path()}).out, "95% interval");
            QVERIFY(db::hasSeen(study.project->file(), posts.front(), study.lead));
            QVERIFY(!db::hasSeen(study.project->file(), posts.back(), study.lead));
        }
    }

    void aRegressionsExportCanHideNames() {
        Study study({300});
        study.work(study.lead, 100, Goal::Audit);
        const auto posts = study.snapshot()->posts;
        const RegressionRows rows = regressWithRows(*study.project, *posts, {.columns = {"topic", "month"}});
        const QString path = freshPath("rows.csv");
        exportRegression(*study.project, *posts, rows, path, {.pseudonyms = true});
        const QByteArray table = contentsOf(path);
        QVERIFY(!table.contains("sport") && table.contains(",2026-01"));
        QCOMPARE(table.count(",group_002,"), 100);
    }
};

QTEST_GUILESS_MAIN(FigureBasisTest)
#include "figure_basis_test.moc"
