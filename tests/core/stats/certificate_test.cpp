#include "core/stats/certificate.h"

#include <QTest>
#include <algorithm>
#include <numeric>
#include <random>

#include "core/stats/audit_forecast.h"

using namespace crivo::stats;

namespace {

using Random = std::mt19937_64;

/// Posts with known labels, which are audited in a random order. The model gives a fifth of them the target answer.
class Corpus {
public:
    /// The model's chance of an error falls evenly with its confidence, from `worst` to `best`.
    Corpus(std::size_t posts, double worst, double best, Random& random) {
        std::uniform_real_distribution<float> uniform;
        for (std::size_t post = 0; post < posts; ++post) {
            const int answer = random() % 5 == 0 ? 1 : 0;
            const float confidence = uniform(random);
            const bool wrong = uniform(random) < std::lerp(worst, best, confidence);
            posts_.push_back({answer, confidence, wrong ? 1 - answer : answer});
        }
    }

    /// Draws the next posts.
    void draw(std::size_t count) {
        Audit::Draw& draw =
            draws_.emplace_back(static_cast<double>(count) / static_cast<double>(posts_.size() - audited_));
        for (; count > 0; --count)
            absences_.push_back({draw.posts.emplace_back(audited_++), draws_.size(), 1000});
    }

    ErrorCounts counts() const { return {audit(), seen(), {false, true}}; }

    struct Outcome {
        double posts = 0;
        bool broken = false; ///< One of its bounds is false.
    };

    /// The results of one of the first model's tests, for each promise.
    std::vector<Outcome> test(std::size_t firstSize, int step, const std::vector<Promise>& promises) const {
        std::vector<std::size_t> tested(sizeOfTest(firstSize, step));
        std::ranges::iota(tested, 0);
        const Audit sample = audit().only(tested);
        const std::vector<ModelAnswer> answers = seen();
        const ErrorCounts counts(sample, answers, {false, true});
        const Certifier certifier(counts, riskOfTest(1, step));
        const auto targets = static_cast<double>(std::ranges::count(posts_, 1, &ModelAnswer::truth));
        std::vector<Outcome> outcomes;
        for (const Promise& promise : promises) {
            const Certifier::Result result = certifier.certify(counts, promise);
            Outcome& outcome = outcomes.emplace_back(result.posts());
            for (int answer = 0; const auto& posts : counts.postsAbove(result.thresholds, sample, answers)) {
                const auto wrong = static_cast<double>(
                    std::ranges::count_if(posts, [&](std::size_t post) { return posts_[post].truth != answer; }));
                const double precision = std::max(promise.precision, result.answers[answer].precision);
                outcome.broken |= wrong > (1 - precision) * static_cast<double>(posts.size()) ||
                                  (answer == 0 && wrong > std::min(result.missed, promise.maxMissed) * targets);
                ++answer;
            }
        }
        return outcomes;
    }

private:
    Audit audit() const {
        return {draws_, {std::vector(draws_.size(), true)}, std::vector<std::uint32_t>(posts_.size()), absences_};
    }

    std::vector<ModelAnswer> seen() const {
        std::vector<ModelAnswer> seen = posts_;
        for (std::size_t post = 0; post < seen.size(); ++post) {
            seen[post].free = post >= audited_;
            if (seen[post].free)
                seen[post].truth = ModelAnswer::unknown;
        }
        return seen;
    }

    std::vector<ModelAnswer> posts_;
    std::vector<Audit::Draw> draws_;
    std::vector<Audit::Absence> absences_;
    std::size_t audited_ = 0;
};

/// How often in 4,000 runs a list has more faults than the band allows, when one fault in ten is found.
int failuresOf(const FaultBand& band, int length) {
    Random random(1); // NOLINT(bugprone-random-generator-seed)
    int failed = 0;
    for (int run = 0; run < 4000; ++run) {
        int met = 0;
        int faults = 0;
        while (faults < length && faults < band.atMost(met) - 0.5) {
            ++faults;
            met += random() % 10 == 0 ? 1 : 0;
        }
        failed += faults < length ? 1 : 0;
    }
    return failed;
}

} // namespace

class CertificateTest : public QObject {
    Q_OBJECT

private slots:
    void aBandFailsAsOftenAsItSays() {
        const int failed = failuresOf(FaultBand({0.1, 0.1}, 200, 200, 0.04), 400);
        QCOMPARE_GT(failed, 120);
        QCOMPARE_LT(failed, 195);
    }

    void aLongBandHoldsBeyondItsExactPart() {
        const FaultBand band({0.1, 0.1}, 8000, 20'000, 0.04);
        QCOMPARE_LT(failuresOf(band, 10'000), 180);
        QCOMPARE_LT(band.atMost(800), 9000);
    }

    void allTestsTogetherTakeFivePercent() {
        double risk = 0;
        for (int model = 1; model < 500; ++model)
            for (int step = 0; step < 2000; ++step)
                risk += riskOfTest(model, step);
        QVERIFY(risk > 0.0499 && risk <= 0.05);
    }

    void aModelJustShortOfThePromiseIsSeldomCertified() {
        Random random(1); // NOLINT(bugprone-random-generator-seed)
        const auto passes = [&](double errors) {
            int passed = 0;
            for (int run = 0; run < 100; ++run) {
                Corpus corpus(4000, errors, errors, random);
                corpus.draw(600);
                passed += corpus.test(600, 0, {{0.95, 1}}).front().posts > 0 ? 1 : 0;
            }
            return passed;
        };
        QCOMPARE_LE(passes(0.055), 6);
        QCOMPARE_GE(passes(0.01), 95);
    }

    void noPointOfAnyLookIsWrongInMoreThanOneRunInTwenty() {
        std::vector<Promise> promises;
        for (int percent = 98; percent >= 50; percent -= 4)
            promises.insert(promises.end(), {{percent / 100.0, 0.1}, {percent / 100.0, 1}});
        Random random(2); // NOLINT(bugprone-random-generator-seed)
        constexpr int runs = 100;
        int broken = 0;
        double certified = 0;
        for (int run = 0; run < runs; ++run) {
            Corpus corpus(4000, 0.2, 0, random);
            corpus.draw(400);
            bool anyBroken = false;
            for (int step = 0; step < 4; ++step) {
                const auto outcomes = corpus.test(400, step, promises);
                anyBroken |= std::ranges::any_of(outcomes, &Corpus::Outcome::broken);
                certified += outcomes.back().posts;
                corpus.draw(300);
            }
            broken += anyBroken ? 1 : 0;
        }
        qInfo("A bound was false in %d of %d runs", broken, runs);
        QCOMPARE_LE(broken, 0.07 * runs);
        QCOMPARE_GT(certified / runs / 4, 2000);
    }

    void aForecastComesTrueFourTimesInFive() {
        Random random(3); // NOLINT(bugprone-random-generator-seed)
        int allForecasts = 0;
        for (const auto& [worst, best] : {std::pair(0.02, 0.02), std::pair(0.08, 0.0), std::pair(0.04, 0.015)}) {
            const Promise promise{0.95, 0.3};
            int forecasts = 0;
            int right = 0;
            for (int run = 0; run < 50; ++run) {
                Corpus corpus(12'000, worst, best, random);
                corpus.draw(300);
                if (corpus.test(300, 0, {promise}).front().posts > 0)
                    continue;
                const auto more = forecastAudit(corpus.counts(), promise, 1, 300);
                if (!more)
                    continue;
                corpus.draw(*more);
                bool certified = false;
                for (int step = 1; sizeOfTest(300, step) <= 300 + *more; ++step)
                    certified |= corpus.test(300, step, {promise}).front().posts > 0;
                ++forecasts;
                right += certified ? 1 : 0;
            }
            qInfo("Errors from %.2f to %.2f: %d of %d forecasts came true", worst, best, right, forecasts);
            allForecasts += forecasts;
            QCOMPARE_GE(right, 0.8 * forecasts);
        }
        QCOMPARE_GE(allForecasts, 20);
    }

    void aPoorModelIsOutOfReach() {
        Random random(4); // NOLINT(bugprone-random-generator-seed)
        int forecasts = 0;
        for (int run = 0; run < 40; ++run) {
            Corpus corpus(7000, 0.3, 0.06, random);
            corpus.draw(400);
            forecasts += forecastAudit(corpus.counts(), {}, 1, 400) ? 1 : 0;
        }
        QCOMPARE_LE(forecasts, 2);
    }
};

QTEST_APPLESS_MAIN(CertificateTest)
#include "certificate_test.moc"
