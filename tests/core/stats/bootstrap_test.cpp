#include "core/stats/bootstrap.h"

#include <QTest>
#include <cmath>
#include <vector>

using namespace crivo::stats;

namespace {

/// The bounds averaged over seeds, which takes out most of the noise of 1,000 draws.
Bounds meanBounds(const std::vector<RatioTerm>& terms) {
    constexpr int seeds = 40;
    Bounds mean;
    for (int seed = 0; seed < seeds; ++seed) {
        const Bounds bounds = bootstrapRatio(terms, seed);
        mean.low += bounds.low / seeds;
        mean.high += bounds.high / seeds;
    }
    return mean;
}

} // namespace

class BootstrapTest : public QObject {
    Q_OBJECT

private slots:
    /// The share of successes follows a beta distribution, whose quantiles have a closed form in these cases.
    void aProportionHasTheQuantilesOfItsBetaDistribution() {
        for (const double successes : {0.5, 1.0, 2.5, 30.0}) {
            const Bounds bounds = meanBounds({{1, 1, successes}, {0, 1, 1}});
            QCOMPARE_LT(std::abs(std::pow(bounds.low, successes) - 0.025), 0.004);
            QCOMPARE_LT(std::abs(std::pow(bounds.high, successes) - 0.975), 0.004);
        }
    }

    void likeUnitsMayComeSinglyOrCounted() {
        const std::vector<RatioTerm> singly{{1, 2}, {0, 1}, {1, 2}, {0, 1}, {0, 1}};
        const std::vector<RatioTerm> counted{{0, 1, 3}, {1, 2, 2}};
        QCOMPARE(bootstrapRatio(singly, 1).low, bootstrapRatio(counted, 1).low);
        QCOMPARE(bootstrapRatio(singly, 1).high, bootstrapRatio(counted, 1).high);
    }

    void poolingManyDistinctUnitsKeepsTheirSpread() {
        constexpr int units = 10'000;
        std::vector<RatioTerm> uniform(units);
        for (int i = 0; i < units; ++i)
            uniform[i] = {(i + 0.5) / units, 1};
        const Bounds bounds = meanBounds(uniform);
        const double margin = 1.96 * std::sqrt(1.0 / 12 / units);
        QCOMPARE_LT(std::abs(bounds.low - (0.5 - margin)), 0.03 * margin);
        QCOMPARE_LT(std::abs(bounds.high - (0.5 + margin)), 0.03 * margin);
    }

    void aConstantRatioHasNoSpread() {
        const std::vector<RatioTerm> terms{{1, 4, 3}, {2, 8, 5}};
        QCOMPARE(bootstrapRatio(terms, 1).low, 0.25);
        QCOMPARE(bootstrapRatio(terms, 1).high, 0.25);
    }
};

QTEST_APPLESS_MAIN(BootstrapTest)
#include "bootstrap_test.moc"
