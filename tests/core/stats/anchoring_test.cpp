#include "core/stats/anchoring.h"

#include <QtTest>
#include <random>

using namespace crivo::stats;

namespace {

struct Outcome {
    double covered = 0; ///< The share of the runs.
    double error = 0;   ///< The mean of the wrong Yes answers, less the wrong No answers.
    double left = 0;    ///< The same after the correction.
};

/// The model is too sure of Yes, and picks posts near its threshold of 0.3.
Outcome simulate(double unread) {
    constexpr int runs = 200;
    std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed)
    const auto happens = [&](double chance) { return std::bernoulli_distribution(chance)(random); };
    const auto logistic = [](double logOdds) { return 1 / (1 + std::exp(-logOdds)); };
    Outcome outcome;
    for (int run = 0; run < runs; ++run) {
        std::vector<ScoredAnswer> blind(800);
        for (ScoredAnswer& answer : blind) {
            const double logOdds = std::normal_distribution(-2.5, 1.3)(random);
            answer = {logistic(logOdds), happens(logistic(logOdds - 0.4))};
        }
        std::vector<AssistedAnswer> assisted(1500);
        double error = 0;
        for (AssistedAnswer& answer : assisted) {
            const double logOdds = std::normal_distribution(-0.7, 0.3)(random);
            const bool truth = happens(logistic(logOdds - 0.4));
            answer = {logistic(logOdds), logistic(logOdds) > 0.3};
            answer.yes = happens(unread) ? answer.suggestedYes : truth;
            error += static_cast<int>(answer.yes) - static_cast<int>(truth);
        }
        const Interval correction = AnchoringCheck(blind).correction(assisted);
        outcome.covered += correction.low <= -error && -error <= correction.high ? 1.0 / runs : 0;
        outcome.error += error / runs;
        outcome.left += (error + correction.estimate) / runs;
    }
    return outcome;
}

} // namespace

class AnchoringTest : public QObject {
    Q_OBJECT

private slots:
    void carefulReadersAreHardlyCorrected() {
        const Outcome outcome = simulate(0);
        QCOMPARE_GT(outcome.covered, 0.999);
        QCOMPARE_LT(std::abs(outcome.left), 10);
    }

    void suggestionsAcceptedUnreadAreFoundOut() {
        for (const double unread : {0.5, 1.0}) {
            const Outcome outcome = simulate(unread);
            QCOMPARE_GT(outcome.error, 300);
            QCOMPARE_GT(outcome.covered, 0.93);
            QCOMPARE_LT(std::abs(outcome.left), outcome.error / 5);
        }
    }

    void eachModelHasItsOwnCalibration() {
        // Both models give 0.5 to these posts. The later one is right, but for the earlier one a tenth have the label.
        std::vector<ScoredAnswer> blind;
        for (int post = 0; post < 1000; ++post) {
            blind.push_back({0.5, post % 10 == 0, 0});
            blind.push_back({0.5, post % 2 == 0, 1});
        }
        const auto correctionFor = [&](std::size_t model) {
            const std::vector<AssistedAnswer> accepted(
                200, {.probability = 0.5, .suggestedYes = true, .yes = true, .model = model});
            return AnchoringCheck(blind).correction(accepted).estimate;
        };
        QCOMPARE_LT(std::abs(correctionFor(0) + 180), 5);
        QCOMPARE_LT(std::abs(correctionFor(1) + 100), 5);
    }

    void overridesAreNeverInDoubt() {
        const std::vector<AssistedAnswer> overrides(50, {0.5, true, false});
        const Interval correction = AnchoringCheck({}).correction(overrides);
        QCOMPARE(correction.high - correction.low, 0.0);
    }
};

QTEST_GUILESS_MAIN(AnchoringTest)
#include "anchoring_test.moc"
