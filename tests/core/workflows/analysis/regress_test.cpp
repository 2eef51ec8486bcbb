#include <nlohmann/json.hpp>

#include "core/workflows/analysis/column_values.h"
#include "core/workflows/analysis/regression_export.h"
#include "core/workflows/estimates/prevalence.h"
#include "core/workflows/phases/topical_posts.h"

using namespace crivo;
using namespace crivo::test;
using nlohmann::json;
using sampling::Goal;

namespace {

/// 3,000 posts, of which every fifth is a target. Those are half of the forum's posts, and 2 in 25 of the others.
struct Forums : Study {
    Forums() : Study({3000, 5}, 0, 0) {
        const QByteArrayList lines = posts.csv().split('\n');
        QByteArray table = "id,text,site,likes,same,author,date\n";
        for (int post = 0; post < posts.count; ++post) {
            const bool forum = posts.isTarget(post) ? post % 7 < 5 : post % 28 < 5;
            table += lines[post + 1] + (forum ? ",forum," : ",news,") +
                     (post % 100 == 1 ? "NA" : QByteArray::number(post % 997 / 10.0)) + ",1,u" +
                     QByteArray::number(post % 211) + (forum ? ",2026-07-01\n" : ",2026-01-01\n");
        }
        importCsv(*project, table);
    }

    void huntAndAudit() {
        importLabels(*project, "lia", posts.labels(0, 100));
        work(lead, 150, Goal::Find);
        work(lead, 400, Goal::Audit);
    }

    Regression fit(const RegressionOptions& options) const { return regress(*project, *readCorpus(*project), options); }

    QString refusal(const RegressionOptions& options) const {
        return failureOf([&] { fit(options); });
    }
};

bool covers(const stats::Term& term, double truth) {
    return term.value.low <= truth && truth <= term.value.high;
}

stats::Predictor predictorOf(const std::vector<std::string>& cells) {
    ColumnValues values("x", false, cells.size());
    for (const std::string& cell : cells)
        values.add(cell);
    return std::move(values).finish();
}

} // namespace

class RegressTest : public QObject {
    Q_OBJECT

private slots:
    void aHuntBiasesTheLabelsButNotTheCoefficients() {
        Forums study;
        study.huntAndAudit();
        const Regression logistic = study.fit({.columns = {"site", "likes"}, .references = {{"site", "news"}}});
        QCOMPARE(logistic.terms[1].name, "site=forum");
        QVERIFY(covers(logistic.terms[1], std::log(23 / 2.0)) && covers(logistic.terms[2], 0));
        QCOMPARE_GT(logistic.terms[1].value.low, 1.5);
        QCOMPARE(logistic.incomplete, 30);

        const Regression mean = study.fit({.link = stats::Link::Identity});
        const auto share = prevalence(*study.project, *readCorpus(*study.project)).target.overall.estimate.value();
        QCOMPARE_LT(std::abs(mean.terms[0].value.estimate - share.estimate), (share.high - share.low) / 4);
        const Regression opposite = study.fit({.label = "no", .link = stats::Link::Identity});
        QCOMPARE_LT(std::abs(opposite.terms[0].value.estimate + mean.terms[0].value.estimate - 1), 0.003);

        const auto event = study.fit({.event = QDate(2026, 7, 1), .link = stats::Link::Identity}).terms[1];
        QVERIFY(event.name == "after" && covers(event, 0.5 - 0.08));
        const auto trend = study.fit({.columns = {"date"}, .link = stats::Link::Identity}).terms[1];
        QVERIFY(covers(trend, (0.5 - 0.08) * 365.25 / 181));
        QCOMPARE(study.fit({.columns = {"site"}, .clustering = Clustering::Author}).sample.clusters, 211);
    }

    void skippedAuditPostsWidenTheIntervals() {
        Forums study;
        study.huntAndAudit();
        const stats::Term before = study.fit({.columns = {"site"}}).terms[1];
        study.answer(study.lead, study.next(study.lead, 20, Goal::Audit), State::Skipped);
        const Regression after = study.fit({.columns = {"site"}});
        QCOMPARE(after.sample.undecided, 20);
        QCOMPARE_LT(after.terms[1].value.low, before.value.low);
        QCOMPARE_GT(after.terms[1].value.high, before.value.high + 0.1);
        VERIFY_HAS(after.basis(), "until someone decides them (posts: 20)");
    }

    void whatIsMissingIsNamed() {
        Forums study;
        importLabels(*study.project, "lia", study.posts.labels(100, 150));
        VERIFY_HAS(study.refusal({.columns = {"site"}}), "No labelled post was drawn at random");
        study.huntAndAudit();
        VERIFY_HAS(study.refusal({.columns = {"same"}}), "“same” is the same for every post");
        VERIFY_HAS(study.refusal({.columns = {"sight"}}), "no column “sight”");
        VERIFY_HAS(study.refusal({.columns = {"thread"}}), "“thread” has no value");
        VERIFY_HAS(study.refusal({.columns = {"site"}, .references = {{"site", "blog"}}}), "group “blog” of “site”");
        VERIFY_HAS(study.refusal({.columns = {"site", "month"}}), "“month=2026-07” follows from");
        VERIFY_HAS(study.refusal({.clustering = Clustering::Thread}), "no threads");
        VERIFY_HAS(study.refusal({.event = QDate(2027, 1, 1)}), "from 2026-01-01 to 2026-07-01");

        importCsv(*study.project, topicalCsv({4000, 5}, 3000));
        VERIFY_HAS(study.refusal({}), "says nothing about 1");
    }

    void commasInNumbersAreReadAsTheColumnShows() {
        QCOMPARE(predictorOf({"1,234", "87", "1,000,000.5"}).values, (std::vector{1234.0, 87.0, 1000000.5}));
        QCOMPARE(predictorOf({"1,250", "87", "2,5"}).values, (std::vector{1.25, 87.0, 2.5}));
        QCOMPARE(predictorOf({"1,234", "5,678"}).groups.size(), 2U);
        QCOMPARE(predictorOf({"2,5", "1.234"}).groups.size(), 2U);
    }

    void aColumnIsNumbersOrGroups() {
        const stats::Predictor numbers = predictorOf({"1.5", " +2 ", "", "NA", "-3e2"});
        QVERIFY(numbers.groups.empty() && std::isnan(numbers.values[2]) && std::isnan(numbers.values[3]));
        QCOMPARE(numbers.values[0] + numbers.values[1] + numbers.values[4], -296.5);
        QCOMPARE(predictorOf({"EU", "NA", "", "EU"}).groups, (std::vector<std::string>{"EU", "NA"}));

        for (const int count : {20, 1000}) {
            std::vector<std::string> cells;
            cells.reserve(count + 1);
            for (int number = 0; number < count; ++number)
                cells.push_back(std::to_string(number * 2));
            QCOMPARE(predictorOf(cells).values[17], 34);
            cells.emplace_back("1k");
            QVERIFY_THROWS_EXCEPTION(Error, predictorOf(cells));
        }
    }

    void theExportGivesTheSameEstimates() {
        Forums study;
        study.huntAndAudit();
        const QString path = freshPath("rows.jsonl");
        const auto done = runCrivo({"regress", study.project->path(), "--label", "hate=yes", "--on", "site", "--linear",
                                    "--margin", "0.001", "--export", path, "--json"});
        const json term = json::parse(done.out.toStdString())["terms"][1];
        QVERIFY(term["name"] == "site=news" && term["audit_needed"].is_null());

        std::map<std::string, std::pair<double, int>> sums;
        std::set<std::string> origins;
        for (const QByteArray& line : contentsOf(path).trimmed().split('\n')) {
            const json row = json::parse(line.toStdString());
            const double prediction = row["prediction"];
            const double label = row["label"].is_null() ? 0 : row["label"].get<double>();
            auto& [sum, count] = sums[row["site"]];
            sum += prediction + row["weight"].get<double>() * (label - prediction);
            ++count;
            origins.insert(row["origin"].get<std::string>());
        }
        const auto meanOf = [&](const char* site) { return sums[site].first / sums[site].second; };
        QCOMPARE_LT(std::abs(meanOf("news") - meanOf("forum") - term["estimate"].get<double>()), 1e-6);
        QCOMPARE(origins, (std::set<std::string>{"", "import", "model", "random"}));

        const auto posts = readCorpus(*study.project);
        const RegressionRows rows = regressWithRows(*study.project, *posts, {});
        QVERIFY_THROWS_EXCEPTION(Error, exportRegression(*study.project, *posts, rows, study.project->path()));
    }
};

QTEST_GUILESS_MAIN(RegressTest)
#include "regress_test.moc"
