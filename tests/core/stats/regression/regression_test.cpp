#include <QtTest>

#include "core/stats/regression/invented_campaigns.h"
#include "support/sandbox.h"

using namespace crivo;
using namespace crivo::stats;
using namespace crivo::test;

namespace {

/// A corpus in which every post is labelled. `labels` has a 0 or a 1 for each.
RegressionFit fitCensus(std::vector<Predictor> predictors, std::string_view labels, Link link = Link::Logit,
                        std::vector<std::uint32_t> clusterOf = {}) {
    RegressionData data{std::move(predictors), {}, std::move(clusterOf)};
    std::vector<Fact> facts;
    for (const char label : labels) {
        data.posts.push_back(facts.size());
        facts.push_back(label == '1' ? Fact::Yes : Fact::No);
    }
    const Audit none({}, {{}}, std::vector<std::uint32_t>(facts.size()), {});
    return fitRegression(data, {none, facts, {}, {}}, link);
}

std::vector<double> digits(std::string_view text) {
    return text | std::views::transform([](char digit) -> double { return digit - '0'; }) |
           std::ranges::to<std::vector>();
}

bool near(double a, double b) {
    return std::abs(a - b) < 1e-4;
}

double widthOf(const Term& term) {
    return term.value.high - term.value.low;
}

} // namespace

class RegressionTest : public QObject {
    Q_OBJECT

private slots:
    void aCensusGivesTheTextbookOddsRatioAndDifference() {
        // 2 of 8 against 7 of 12.
        const Predictor group{"g", digits("00000000111111111111"), {"a", "b"}};
        const std::string_view labels = "11000000111111100000";
        const Term odds = fitCensus({group}, labels).terms[1];
        QCOMPARE(odds.name, "g=b");
        QVERIFY(near(odds.value.estimate, std::log(7 / 5.0 * 6 / 2)));
        QVERIFY(near(widthOf(odds), 2 * 1.959964 * std::sqrt(1 / 2.0 + 1 / 6.0 + 1 / 7.0 + 1 / 5.0)));

        const Term difference = fitCensus({group}, labels, Link::Identity).terms[1];
        QVERIFY(near(difference.value.estimate, 7 / 12.0 - 2 / 8.0));
        QVERIFY(near(widthOf(difference), 2 * 1.959964 * std::sqrt(2 * 6 / 512.0 + 7 * 5 / 1728.0)));
    }

    void aColumnsUnitsOnlyRescaleItsCoefficient() {
        InventedCampaign campaign({}, 1);
        const std::vector<Term> before = campaign.fit().terms;
        for (double& value : campaign.data.predictors[1].values)
            value = 1e9 + 1000 * value;
        const std::vector<Term> after = campaign.fit().terms;
        QVERIFY(near(1000 * after[3].value.estimate, before[3].value.estimate));
        QVERIFY(near(1000 * after[3].value.high, before[3].value.high));
        QVERIFY(near(after[1].value.low, before[1].value.low));
    }

    void whatCannotBeEstimatedIsNamed_data() {
        QTest::addColumn<QString>("message");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* words, const std::vector<Predictor>& predictors,
                            const std::vector<std::uint32_t>& clusters = {}) {
            QTest::newRow(words) << failureOf([&] { fitCensus(predictors, "00101101", Link::Logit, clusters); })
                                 << QString(words);
        };
        const Predictor fine{"fine", digits("12345678")};
        row("“x” is the same for every post", {fine, {"x", digits("33333333")}});
        row("“x” separates", {fine, {"x", digits("12534627")}});
        row("“flag” separates", {{"flag", digits("00100000")}});
        row("No labelled post in the group “b” of “g”", {{"g", digits("11000000"), {"a", "b"}}});
        row("Every labelled post in the group “b” of “g”", {{"g", digits("00001100"), {"a", "b"}}});
        row("“twice” follows from", {fine, {"twice", digits("23456789")}});
        row("grows without limit", {fine, {"together", digits("12446779")}});
        row("“fine” rests on too few", {fine}, {1, 1, 1, 1, 2, 2, 2, 2});
    }

    void whatCannotBeEstimatedIsNamed() {
        QFETCH(QString, message);
        QFETCH(QString, words);
        QVERIFY2(message.contains(words), qPrintable(message));
    }

    void aGroupThatTheAuditMissedIsNamed() {
        InventedCampaign campaign({}, 1);
        const auto observations = campaign.fit().observations;
        campaign.data.predictors[0].groups.emplace_back("rare");
        campaign.data.predictors[0].values[std::ranges::find(observations, 0, &Observation::weight)->post] = 3;
        QVERIFY(failureOf([&] { campaign.fit(); }).startsWith("No audit post is in the group “rare” of “group”"));
    }

    // These runs are too few to judge one setting closely. regression_coverage_benchmark does that.
    void intervalsCover() {
        double sum = 0;
        for (const Setting& setting : inventedSettings) {
            const Coverage worstTerm = coverageOf(setting, 50);
            QVERIFY2(worstTerm.runs >= 45 && worstTerm.covered >= 0.85 && worstTerm.bias < 0.25, setting.name);
            sum += worstTerm.covered;
        }
        QCOMPARE_GE(sum / inventedSettings.size(), 0.93);
    }

    void aGoodModelNarrowsTheIntervals() {
        QCOMPARE_LT(coverageOf({.hunted = 0, .skill = 3}, 10).width,
                    0.75 * coverageOf({.hunted = 0, .skill = 0}, 10).width);
    }

    void clusteringWidensTheIntervalsOfAuthorsGroups() {
        InventedCampaign campaign({.audited = 3000, .authors = 40}, 1);
        const Term clustered = campaign.fit().terms[1];
        campaign.data.clusterOf.clear();
        const Term plain = campaign.fit().terms[1];
        QCOMPARE(clustered.value.estimate, plain.value.estimate);
        QCOMPARE_GT(widthOf(clustered), 2 * widthOf(plain));
    }

    void aForecastOfTheAuditComesTrueOrIsOutOfReach() {
        QCOMPARE_GE(forecastsComeTrue({}, 60), 0.8);
        const RegressionFit fit = InventedCampaign({}, 1).fit();
        QCOMPARE(auditNeeded(fit.terms[1], fit.sample, 5), 0);
        QVERIFY(!auditNeeded(fit.terms[1], fit.sample, 0.05));
    }
};

QTEST_GUILESS_MAIN(RegressionTest)
#include "regression_test.moc"
