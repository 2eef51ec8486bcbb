// The reference values come from krippendorff 0.9.0, irrCAC 0.4.4, statsmodels 0.15.0 and crowd-kit 1.4.2.
// tests/benchmarks/agreement_peers.py prints them.

#include <QTest>
#include <cmath>

#include <rapidcheck.h>

#include "core/stats/dawid_skene.h"
#include "core/stats/kappa.h"

using namespace crivo;
using namespace crivo::stats;

#define VERIFY_NEAR(actual, expected) QCOMPARE_LT(std::abs((actual) - (expected)), 1e-6)

namespace {

/// A row for each person and a column for each post. Labels count from 1, and a dot is a missing answer.
using Table = std::vector<std::string_view>;

const Table complete{"1123412231441123321411213412214311123142", "1123312231431124321411223412114311223141",
                     "1213412131441223221411113422214411123342"};
const Table gappy{"11.3412.31441.23321.11213.122.4311.23142", "1.2331223.4311.43.14112.341.11431.22.141",
                  "121.4.21314.12232.141.113422.14411.23342", ".3234212.134.1.3341.21.1.31221.32112.1.2",
                  "4.1.41..12..2.3.11.44.3.2..4.3.1..4.1.3."};
const std::vector<double> steps{1, 2, 3, 4};
const std::vector<double> doublings{1, 2, 4, 8};

std::vector<Ratings> ratingsOf(const Table& rows) {
    std::vector<Ratings> posts(rows.front().size());
    for (std::size_t post = 0; post < posts.size(); ++post)
        for (std::int64_t person = 0; person < std::ssize(rows); ++person)
            if (rows[person][post] != '.')
                posts[post].push_back({person, rows[person][post] - '1'});
    return posts;
}

Patterns patternsOf(const Table& rows) {
    Patterns patterns;
    for (const Ratings& ratings : ratingsOf(rows)) {
        Unit unit;
        for (const Rating& rating : ratings)
            unit.push_back({rating.label});
        ++patterns[unit];
    }
    return patterns;
}

} // namespace

class PeersTest : public QObject {
    Q_OBJECT

private slots:
    void alphaMatchesKrippendorff() {
        VERIFY_NEAR(alphaOfPatterns(patternsOf(gappy), Kind::Single, steps).value->estimate, 0.321069499);
        VERIFY_NEAR(alphaOfPatterns(patternsOf(gappy), Kind::Ordinal, steps).value->estimate, 0.517218665);
        VERIFY_NEAR(alphaOfPatterns(patternsOf(gappy), Kind::Interval, doublings).value->estimate, 0.563004046);
    }

    void coefficientsWithMissingAnswersMatchIrrCac() {
        const Coefficients plain = coefficients(patternsOf(gappy), Kind::Single, steps);
        VERIFY_NEAR(*plain.raw, 0.508333333);
        VERIFY_NEAR(*plain.fleiss, 0.323079777);
        VERIFY_NEAR(*plain.gwet, 0.351269430);
        const Coefficients weighted = coefficients(patternsOf(gappy), Kind::Interval, doublings);
        VERIFY_NEAR(*weighted.fleiss, 0.573704843);
        VERIFY_NEAR(*weighted.gwet, 0.636772763);
    }

    void kappasMatchStatsmodels() {
        VERIFY_NEAR(*coefficients(patternsOf(complete), Kind::Single, steps).fleiss, 0.628913800);
        const Patterns pair = patternsOf({complete[0], complete[1]});
        VERIFY_NEAR(*cohenKappa(pair, Kind::Single, steps), 0.755671902);
        VERIFY_NEAR(*cohenKappa(pair, Kind::Ordinal, steps), 0.928571429);
    }

    void dawidSkeneMatchesCrowdKit() {
        const std::vector<Ratings> posts = ratingsOf(gappy);
        const DawidSkene model(posts, 4);
        std::string labels;
        for (const Ratings& ratings : posts)
            labels += static_cast<char>('1' + model.likeliest(ratings).value());
        QCOMPARE(labels, "1123412231441123321411213412214311223142");
        const std::map<int, std::vector<double>> posteriors{{13, {0.827254926, 0.172745074, 0, 0}},
                                                            {25, {0, 0, 0.085802171, 0.914197829}},
                                                            {29, {0.920195394, 0.079804606, 0, 0}}};
        for (const auto& [post, expected] : posteriors)
            for (int label = 0; label < 4; ++label)
                VERIFY_NEAR(model.posterior(posts[post])[label], expected[label]);
    }

    void dawidSkeneLeavesAnEvenQuarrelOpen() {
        const std::vector<Ratings> posts = ratingsOf({"112212", "112221"});
        QCOMPARE(DawidSkene(posts, 2).likeliest(posts.back()), std::nullopt);
    }

    void kappasAreUndefinedWithoutVariationOrUnits() {
        const Patterns same = patternsOf({"111", "111"});
        QCOMPARE(coefficients(same, Kind::Single, steps).fleiss, std::nullopt);
        QCOMPARE(coefficients(same, Kind::Single, steps).raw, 1.0);
        QCOMPARE(cohenKappa(same, Kind::Single, steps), std::nullopt);
        QCOMPARE(coefficients(patternsOf({"12", ".."}), Kind::Single, steps).raw, std::nullopt);
    }

    void cohensKappaIsSymmetricAndAtMostOne() {
        QVERIFY(rc::check([](const std::vector<std::pair<unsigned, unsigned>>& answers, bool scale) {
            Patterns forth;
            Patterns back;
            for (const auto& [first, second] : answers) {
                const Choice a{static_cast<int>(first % 4)};
                const Choice b{static_cast<int>(second % 4)};
                ++forth[{a, b}];
                ++back[{b, a}];
            }
            const Kind kind = scale ? Kind::Interval : Kind::Single;
            const double kappa = cohenKappa(forth, kind, doublings).value_or(0);
            RC_ASSERT(std::abs(kappa - cohenKappa(back, kind, doublings).value_or(0)) < 1e-9);
            RC_ASSERT(kappa <= 1 + 1e-9);
        }));
    }
};

QTEST_APPLESS_MAIN(PeersTest)
#include "peers_test.moc"
