#include "core/workflows/estimates/untidy_campaigns.h"

using namespace crivo::test;

class UntidyTest : public QObject {
    Q_OBJECT

private slots:
    // The full version is untidy_benchmark. With so few runs, the limits allow for chance.
    void intervalsHoldInUntidyCampaigns() {
        constexpr int runs = 10;
        const UntidyResults results = runUntidyCampaigns(runs);
        for (const auto& [name, sum] : results.figures) {
            // The gain is given only once enough random posts have the rarer label.
            QVERIFY2(sum.shown >= (name.starts_with("gain") ? runs / 2 : runs), name.c_str());
            QVERIFY2(sum.covered >= sum.shown - 2, name.c_str());
            QVERIFY2(std::abs(sum.error) < 0.4 * sum.width, name.c_str());
        }
        QCOMPARE_GE(results.certificatesHeld, runs - 1);
        QCOMPARE_GT(results.machineLabelled / runs, 0.2);
        QCOMPARE_LT(std::abs(results.testFileError / runs), 0.04);
    }
};

QTEST_GUILESS_MAIN(UntidyTest)
#include "untidy_test.moc"
