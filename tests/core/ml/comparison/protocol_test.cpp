#include <QTest>

#include <rapidcheck.h>

#include "core/base/parallel.h"
#include "core/ml/comparison/tables.h"
#include "core/ml/comparison/toy_data.h"
#include "support/sandbox.h"

using namespace crivo;
using namespace crivo::ml;

#define COMPARE_CLOSE(actual, expected) QCOMPARE_LT(std::abs((actual) - (expected)), 1e-9)

namespace {

/// The majority baseline, with a call of `watch` before each fit.
PipelineSpec watched(const std::function<void(const Dataset&)>& watch) {
    PipelineSpec spec = parsePipeline("majority");
    spec.name += "+watch";
    spec.steps.push_back({.name = "watch", .write = [watch](const Dataset& dataset, const ml::Setup&) {
                              watch(dataset);
                              return std::vector<GeneratedText>();
                          }});
    return spec;
}

} // namespace

class ProtocolTest : public QObject {
    Q_OBJECT

private slots:
    void foldsKeepGroupsTogether() {
        QVERIFY(rc::check([](const std::vector<std::pair<std::uint8_t, std::uint8_t>>& posts, std::uint64_t seed) {
            Dataset dataset;
            for (const auto [label, group] : posts)
                dataset.add(nullptr, {label % 3}, group % 16);
            const std::vector<int> folds = assignFolds(dataset, 4, seed);
            std::map<std::size_t, int> foldOf;
            for (std::size_t post = 0; post < folds.size(); ++post)
                RC_ASSERT(foldOf.try_emplace(dataset.examples[post].groupId(), folds[post]).first->second ==
                          folds[post]);
            RC_ASSERT(std::set(folds.begin(), folds.end()).size() == std::min<std::size_t>(foldOf.size(), 4));
        }));
    }

    void foldsAreStratified() {
        QVERIFY(rc::check([](const std::vector<std::uint8_t>& labels, std::uint64_t seed) {
            Dataset dataset;
            for (const int label : labels)
                dataset.add(nullptr, {label % 3});
            const std::vector<int> folds = assignFolds(dataset, 5, seed);
            const std::vector<int> totals = countLabels(dataset.classes(), 3);
            for (int fold = 0; fold < 5; ++fold) {
                const std::vector<int> own = countLabels(select(dataset.classes(), splitAt(folds, fold).test), 3);
                for (int label = 0; label < 3; ++label)
                    RC_ASSERT(std::abs(own[label] - totals[label] / 5.0) < 1);
            }
        }));
    }

    void withoutASeedNewItemsMoveNoOldOnes() {
        QVERIFY(rc::check([](const std::vector<std::pair<bool, std::uint8_t>>& items) {
            const auto strata = items | std::views::keys | std::ranges::to<std::vector<int>>();
            const auto groups = items | std::views::values | std::ranges::to<Positions>();
            const std::size_t half = items.size() / 2;
            std::vector<int> later = assignFolds(strata, groups, 7, {});
            later.resize(half);
            RC_ASSERT(assignFolds(std::span(strata).first(half), std::span(groups).first(half), 7, {}) == later);
        }));
    }

    void significanceMatchesSciPy() {
        const std::vector a{.71, .68, .75, .70, .66, .73, .69, .74};
        const std::vector b{.691, .662, .755, .64, .633, .722, .701, .70};
        const std::vector c{.60, .68, .62, .71, .55, .64, .65, .61};
        COMPARE_CLOSE(friedman({a, b, c}).statistic, 5.225806451612903);
        COMPARE_CLOSE(friedman({a, b, c}).p, 0.07332136597929476);
        COMPARE_CLOSE(nadeauBengio(a, b, 0.25).statistic, 1.3699579445964698);
        COMPARE_CLOSE(nadeauBengio(a, b, 0.25).p, 0.2130214963792427);
        COMPARE_CLOSE(wilcoxon(a, b).p, 0.0546875);

        const auto ofGaps = [](const std::vector<double>& gaps) {
            return wilcoxon(gaps, std::vector<double>(gaps.size())).p;
        };
        std::vector<double> tied(20);
        std::vector<double> many(60);
        std::ranges::generate(tied, [i = 0]() mutable { return i++ * 7 % 11 - 3; });
        std::ranges::generate(many, [i = 0]() mutable { return ++i, i % 3 == 1 ? -i : i; });
        COMPARE_CLOSE(ofGaps({1, 2, 2, 0, -2, 3, 5, -1, 4}), 0.1015625);
        COMPARE_CLOSE(ofGaps(tied), 0.024445369306417008);
        COMPARE_CLOSE(ofGaps(many), 0.016733071607703435);
        for (const TestResult same : {friedman({a, a, a}), wilcoxon(a, a), nadeauBengio(a, a, 0.25)})
            QCOMPARE(same.p, 1);
    }

    void metricsFollowTheirDefinitions() {
        COMPARE_CLOSE(mcc({{6, 2}, {1, 3}}), 16 / std::sqrt(8 * 4 * 7 * 5));
        QCOMPARE(mcc({{6, 0}, {4, 0}}), 0);
        const Matrix said(2, {0.875F, 0.125F, 0.5F, 0.5F, 0.5F, 0.5F, 0.25F, 0.75F});
        COMPARE_CLOSE(*auc(std::vector{0, 0, 1, 1}, said), 3.5 / 4);
        QVERIFY(!auc(std::vector{1, 1, 1, 1}, said));
        const ScaleFit fit = scaleFit(std::vector{0, 0, 1, 1}, said, std::vector{0.0, 8.0});
        COMPARE_CLOSE(fit.meanSquaredError, (1 + 16 + 16 + 4) / 4.0);
        COMPARE_CLOSE(*fit.r2, 1 - 37.0 / 64);
    }

    void onRandomLabelsTheReportSeldomFindsADifference() {
        const std::vector specs{parsePipeline("nb"), parsePipeline("lr"), parsePipeline("svm")};
        int differing = 0;
        for (std::size_t run = 0; run < 40; ++run) {
            ComparisonData data = toyData(60 + run, 2, true);
            data.protocol.repeats = 2;
            const QStringList findings = compareOn(data, specs).findings();
            QCOMPARE(findings.size(), 1);
            differing += findings.front().contains("is not significantly better") ? 0 : 1;
        }
        QCOMPARE_LE(differing, 3);
    }

    void aRealDifferenceIsFound() {
        ComparisonData data = toyData(120, 2);
        const std::vector specs{parsePipeline("nb"), parsePipeline("majority")};
        data.protocol.repeats = 2;
        const ComparisonReport report = compareOn(data, specs);
        COMPARE_CLOSE(report.contrasts().front().wilcoxonCorrected, 2.0 / 64);
        VERIFY_HAS(report.findings().join(' '), "nb is significantly better than majority");
    }

    void oneFailureLeavesTheOthers() {
        const ComparisonReport report = compareOn(
            toyData(60, 2),
            {watched([](const Dataset&) { throw std::bad_alloc(); }), parsePipeline("lstm"), parsePipeline("nb")});
        QCOMPARE(report.finished().size(), 1U);
        QCOMPARE(report.results.front().name, "nb");
        VERIFY_HAS(remarks(report).join(' '), "lstm runs only in crivo-trainer");
    }

    void aCancelledRunGoesOnWhereItStopped() {
        ComparisonData data = toyData(60, 2);
        data.protocol.repeats = 100;
        std::atomic<int> fits = 0;
        std::atomic<bool> holding = true;
        const std::vector specs{watched([&](const Dataset&) {
            for (const int fit = ++fits; fit > 100 && holding;)
                QThread::msleep(1);
            QThread::msleep(holding || fits > 150 ? 0 : 5);
        })};
        const std::filesystem::path folder = QDir(test::freshPath("trials")).filesystemPath();
        const auto stopAtAHundred = [&](double) {
            if (fits > 100 && holding.exchange(false))
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, CrossValidation(data, folder).run(specs, stopAtAHundred));
        QVERIFY(!CrossValidation(data, folder).cached(specs.front()));

        fits = 1000;
        QCOMPARE(CrossValidation(data, folder).run(specs).front().folds.size(), 300U);
        QCOMPARE_LE(fits.load(), 1200 + QThread::idealThreadCount());
        QVERIFY(CrossValidation(data, folder).cached(specs.front()));
        data.posts.back().trainingLabel ^= 1;
        QVERIFY(!CrossValidation(data, folder).cached(specs.front()));
    }

    void theSameSeedGivesTheSameFigures() {
        ComparisonData data = toyData(90, 2, true);
        const auto scores = [&] { return compareOn(data, {parsePipeline("rf+smote")}).results.front().folds; };
        const std::vector<double> first = scores();
        QCOMPARE(scores(), first);
        data.protocol.seed = 1;
        QVERIFY(scores() != first);
    }

    void nestedWorkIsAllDoneAndFailuresComeBack() {
        std::vector<int> done(400);
        inParallel(20,
                   [&](std::size_t outer) { inParallel(20, [&](std::size_t inner) { ++done[20 * outer + inner]; }); });
        QCOMPARE(done, std::vector(400, 1));
        QVERIFY_THROWS_EXCEPTION(std::out_of_range, inParallel(500, [&](std::size_t item) { ++done.at(item); }));
    }

    void reportsAreSavedAndExportedWithLabelsAsText() {
        ComparisonData data = toyData(60, 2);
        data.labels = {"=a|b", "50% <i>_\\x{}"};
        const ComparisonReport report =
            compareOn(data, {parsePipeline("nb"), parsePipeline("svm"), parsePipeline("cnn")});
        QCOMPARE(ComparisonReport::fromJson(report.toJson()).toJson(), report.toJson());
        for (const QString& damaged : {QString("{}"), QString("["),
                                       QString::fromStdString(report.toJson()).replace("\"folds\":3", "\"folds\":4")})
            VERIFY_HAS(test::failureOf([&] { ComparisonReport::fromJson(damaged.toStdString()); }), "damaged");

        const auto exported = [&](const char* name) {
            const QString path = test::freshPath(name);
            writeReport(report, path);
            return QString::fromUtf8(test::contentsOf(path));
        };
        VERIFY_HAS(exported("a.md"), "| As =a\\|b | As 50% \\<i\\>\\_\\\\x{} |");
        VERIFY_HAS(exported("a.tex"), "50\\% \\textless{}i\\textgreater{}\\_\\textbackslash{}x\\{\\} & ");
        VERIFY_HAS(exported("a.csv"), "precision:=a|b");
        QCOMPARE(exported("a.csv").count('\n'), 4);
        VERIFY_HAS(test::failureOf([&] { exported("a.pdf"); }), ".csv, .md or .tex");
    }
};

QTEST_GUILESS_MAIN(ProtocolTest)
#include "protocol_test.moc"
