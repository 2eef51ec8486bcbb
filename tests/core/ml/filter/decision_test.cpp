#include <QTest>

#include "core/ml/evaluation/calibration.h"
#include "core/ml/evaluation/decision_rule.h"
#include "core/ml/evaluation/metrics.h"

using namespace crivo;
using namespace crivo::ml;

namespace {

/// Margins from -1.5 to 0.5, each with as many positives in a hundred as the calibration says.
void addMargins(std::vector<HeldOutMargin>& margins, Calibration truth, bool picked) {
    for (int step = 0; step <= 20; ++step) {
        const float margin = -1.5F + 0.1F * static_cast<float>(step);
        for (int i = 0; i < 100; ++i)
            margins.push_back({margin, static_cast<float>(i) + 0.5F < 100 * truth.probability(margin), picked});
    }
}

/// The probabilities of "no" and "yes" in a pool where "yes" is rare.
std::vector<float> rarePool() {
    std::vector<float> pool;
    for (int i = 0; i < 1000; ++i) {
        const float yes = 0.8F * std::pow(static_cast<float>(i) / 1000, 6.0F);
        pool.insert(pool.end(), {1 - yes, yes});
    }
    return pool;
}

template <class Choose>
double expectedMacroF1(std::span<const float> pool, Choose choose) {
    std::array<double, 2> hits{};
    std::array<double, 2> counts{};
    for (std::size_t at = 0; at < pool.size(); at += 2) {
        const int label = choose(pool.subspan(at, 2));
        hits[label] += pool[at + label];
        counts[label] += 1;
        counts[0] += pool[at];
        counts[1] += pool[at + 1];
    }
    return hits[0] / counts[0] + hits[1] / counts[1];
}

} // namespace

class DecisionTest : public QObject {
    Q_OBJECT
private slots:
    void calibrationRecoversTheTrueCurve() {
        std::vector<HeldOutMargin> margins;
        addMargins(margins, {2.5F, -0.5F}, false);
        const Calibration found = calibrate(margins);
        QCOMPARE_LT(std::abs(found.slope - 2.5F), 0.1F);
        QCOMPARE_LT(std::abs(found.intercept + 0.5F), 0.05F);
    }

    void pickedExamplesDoNotBiasTheCalibration() {
        std::vector<HeldOutMargin> margins;
        addMargins(margins, {2.5F, -0.5F}, false);
        addMargins(margins, {1, 2}, true);
        const Calibration found = calibrate(margins);
        QCOMPARE_LT(std::abs(found.slope - 2.5F), 0.15F);
        QCOMPARE_LT(std::abs(found.intercept + 0.5F), 0.05F);
    }

    void calibrationNeverReversesTheRanking() {
        std::vector<HeldOutMargin> margins;
        addMargins(margins, {-3, 0}, false);
        QCOMPARE_GT(calibrate(margins).slope, 0.0F);
        QCOMPARE_GT(calibrate({}).slope, 0.0F);
    }

    void noThresholdExpectsAHigherMacroF1() {
        const OutputCoding coding(Kind::Single, {9, 1});
        const std::vector<float> pool = rarePool();
        const DecisionRule decision = decideForMacroF1(coding, pool);
        const double reached = expectedMacroF1(pool, [&](auto post) { return decision.choose(coding, post).front(); });
        for (int percent = 1; percent < 100; ++percent)
            QCOMPARE_GE(reached + 1e-4, expectedMacroF1(pool, [&](auto post) { return post[1] > percent / 100.0; }));
        QCOMPARE(decision.choose(coding, std::array{0.55F, 0.45F}), Choice{1});
    }

    void uncertaintyPeaksWhereTheChoiceChanges() {
        const OutputCoding coding(Kind::Single, {9, 1});
        const DecisionRule decision = decideForMacroF1(coding, rarePool());
        const auto at = [](int step) { return std::array{1 - step / 200.0F, step / 200.0F}; };
        for (int step = 1; step <= 200; ++step) {
            const float uncertainty = decision.uncertainty(coding, at(step));
            const Choice choice = decision.choose(coding, at(step));
            if (choice != decision.choose(coding, at(step - 1)))
                QCOMPARE_GT(uncertainty, 0.98F);
            else
                QCOMPARE(uncertainty > decision.uncertainty(coding, at(step - 1)), choice == Choice{0});
        }
        QCOMPARE_LT(decision.uncertainty(coding, at(0)), 1e-3F);
        QCOMPARE_LT(decision.uncertainty(coding, at(200)), 1e-3F);
    }

    void crossedOutputsOfAScaleStillGiveProbabilities() {
        const OutputCoding coding(Kind::Ordinal, {4, 0, 4, 4});
        std::array atLeast{0.25F, 0.75F};
        std::array<float, 4> probabilities{};
        coding.decode(atLeast, probabilities);
        QCOMPARE(probabilities, (std::array{0.25F, 0.0F, 0.5F, 0.25F}));
    }

    void macroF1AveragesTheLabelsInUse() {
        const std::vector<Choice> truth{{0}, {0, 1}, {}, {1}, {0}};
        const std::vector<Choice> predicted{{0}, {0}, {2}, {0, 1}, {0}};
        const Metrics metrics = measure(4, truth, predicted);
        QCOMPARE(metrics.labels[0].support, 3);
        QCOMPARE(metrics.labels[0].precision, 0.75);
        QCOMPARE(metrics.labels[1].recall, 0.5);
        QCOMPARE(metrics.macroF1, (6.0 / 7 + 2.0 / 3 + 0) / 3);
        QCOMPARE(measure(2, {}, {}).macroF1, 0.0);
    }
};

QTEST_APPLESS_MAIN(DecisionTest)
#include "decision_test.moc"
