#include "core/stats/krippendorff.h"

#include <QTest>
#include <algorithm>
#include <cmath>
#include <random>
#include <string_view>

#include <rapidcheck.h>

#include "core/stats/masi.h"

using namespace crivo;
using namespace crivo::stats;

namespace {

using Units = std::vector<Unit>;

const std::vector<double> unevenValues{0, 1, 2.5, 4, 10, 20};

/// A row for each annotator and a column for each unit. Labels count from 1, and a dot is a missing answer.
Units table(const std::vector<std::string_view>& rows) {
    Units units(rows.front().size());
    for (const std::string_view row : rows)
        for (std::size_t i = 0; i < row.size(); ++i)
            if (row[i] != '.')
                units[i].push_back({row[i] - '1'});
    return units;
}

Units workedExample() {
    return table({"123321412...", "1233224125.3", ".3332342251.", "12332441251."});
}

Units yesOrNo(int bothNo, int split, int bothYes) {
    Units units(bothNo, Unit{{0}, {0}});
    units.insert(units.end(), split, Unit{{0}, {1}});
    units.insert(units.end(), bothYes, Unit{{1}, {1}});
    return units;
}

Interval alphaOf(const Units& units, Kind kind = Kind::Single, const std::vector<double>& values = unevenValues) {
    return krippendorffAlpha(units, kind, values).value.value();
}

bool isNear(double a, double b, double tolerance = 1e-9) {
    return std::abs(a - b) < tolerance;
}

double slowDistance(const Choice& a, const Choice& b, Kind kind, const Unit& all) {
    if (kind == Kind::Single)
        return a == b ? 0 : 1;
    if (kind == Kind::Multi)
        return masiDistance(a, b);
    if (kind == Kind::Interval)
        return std::pow(unevenValues[a.front()] - unevenValues[b.front()], 2);
    const auto from =
        std::ranges::count_if(all, [&](const Choice& c) { return std::min(a, b) <= c && c <= std::max(a, b); });
    return std::pow(from - (std::ranges::count(all, a) + std::ranges::count(all, b)) / 2.0, 2);
}

/// The definition, pair by pair.
std::optional<double> slowAlpha(Units units, Kind kind) {
    std::erase_if(units, [](const Unit& unit) { return unit.size() < 2; });
    Unit all;
    for (const Unit& unit : units)
        all.insert(all.end(), unit.begin(), unit.end());
    const auto disagreementWithin = [&](const Unit& answers) {
        double sum = 0;
        for (const Choice& a : answers)
            for (const Choice& b : answers)
                sum += slowDistance(a, b, kind, all) / (std::ssize(answers) - 1);
        return sum;
    };
    double observed = 0;
    for (const Unit& unit : units)
        observed += disagreementWithin(unit);
    const double expected = disagreementWithin(all);
    return expected > 0 ? std::optional(1 - observed / expected) : std::nullopt;
}

Kind anyKind() {
    return *rc::gen::element(Kind::Single, Kind::Multi, Kind::Ordinal, Kind::Interval);
}

Units anyUnits(Kind kind) {
    const auto below = [](int end) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, end)); };
    const int labels = 1 + below(6);
    Units units(below(25));
    for (Unit& unit : units) {
        unit.resize(below(5));
        for (Choice& answer : unit) {
            if (kind != Kind::Multi)
                answer = {below(labels)};
            for (int label = 0; kind == Kind::Multi && label < labels; ++label)
                if (below(3) == 0)
                    answer.push_back(label);
        }
    }
    return units;
}

} // namespace

class KrippendorffTest : public QObject {
    Q_OBJECT

private slots:
    void matchesKrippendorffsWorkedExample() {
        QVERIFY(isNear(alphaOf(workedExample(), Kind::Single).estimate, 0.743421, 1e-6));
        QVERIFY(isNear(alphaOf(workedExample(), Kind::Ordinal).estimate, 0.815388, 1e-6));
        QVERIFY(isNear(alphaOf(workedExample(), Kind::Interval, {1, 2, 3, 4, 5}).estimate, 0.849107, 1e-6));
    }

    /// The values are from version 0.9.0 of the Python package.
    void matchesTheKrippendorffPackageOnAnUnevenScale() {
        const Units units = table({"1125.6613.521166", "1.25562.3.5.1256", "21.6566135..1.6.", ".135.5.23.622166"});
        QVERIFY(isNear(alphaOf(units, Kind::Single).estimate, 0.478935698448));
        QVERIFY(isNear(alphaOf(units, Kind::Ordinal).estimate, 0.821207319858));
        QVERIFY(isNear(alphaOf(units, Kind::Interval).estimate, 0.769902963730));
    }

    /// The value is from NLTK 3.10.4.
    void matchesNltkOnMultipleChoice() {
        const Units units{{{0}, {0}, {0, 1}},          {{1, 2}, {1, 2}},
                          {{0, 1, 2}, {0, 1}, {1, 3}}, {{3}, {2}},
                          {{2, 3}, {2, 3}, {2, 3}},    {{0}},
                          {{0, 1, 2, 3}, {1}},         {{1}, {1}}};
        QVERIFY(isNear(alphaOf(units, Kind::Multi).estimate, 0.454732510288));
    }

    void matchesTheDefinitionOnAnyAnswers() {
        QVERIFY(rc::check([] {
            const Kind kind = anyKind();
            const Units units = anyUnits(kind);
            const auto fast = krippendorffAlpha(units, kind, unevenValues).value;
            const auto slow = slowAlpha(units, kind);
            RC_ASSERT(fast.has_value() == slow.has_value());
            if (fast)
                RC_ASSERT(isNear(fast->estimate, *slow));
        }));
    }

    void countsOnlyUnitsWithTwoAnswers() { QCOMPARE(krippendorffAlpha(workedExample(), Kind::Single, {}).units, 11); }

    void takesNoneOfTheseForAnAnswer() {
        const Choice none;
        const Units units{{none, none}, {none, {0}}, {{0}, {0}}};
        QCOMPARE(alphaOf(units, Kind::Multi).estimate, alphaOf(yesOrNo(1, 1, 1)).estimate);
    }

    void isUndefinedWithoutOverlap() {
        QVERIFY(!krippendorffAlpha({}, Kind::Single, {}).value);
        QVERIFY(!krippendorffAlpha(table({"1.", ".2"}), Kind::Ordinal, {}).value);
    }

    void isUndefinedWithoutVariation() {
        for (const Kind kind : {Kind::Single, Kind::Multi, Kind::Ordinal, Kind::Interval}) {
            const Alpha alpha = krippendorffAlpha(table({"2221", "222.", "2..."}), kind, {0.3, 0.1});
            QVERIFY(!alpha.value);
            QCOMPARE(alpha.units, 3);
        }
        QVERIFY(!krippendorffAlpha(yesOrNo(3, 1, 3), Kind::Interval, {0.1, 0.1}).value);
    }

    void intervalContainsItsEstimate() {
        QVERIFY(rc::check([] {
            const Kind kind = anyKind();
            const auto alpha = krippendorffAlpha(anyUnits(kind), kind, unevenValues).value;
            RC_PRE(alpha.has_value());
            RC_ASSERT(alpha->low <= alpha->estimate && alpha->estimate <= alpha->high);
            RC_ASSERT(-1 <= alpha->low && alpha->low < alpha->high && alpha->high <= 1);
        }));
    }

    void intervalDependsOnTheSeedAlone() {
        const auto low = [](std::uint64_t seed) {
            return krippendorffAlpha(workedExample(), Kind::Single, {}, seed).value->low;
        };
        QCOMPARE(low(1), low(1));
        QVERIFY(low(1) != low(2));
    }

    void perfectAgreementIsReliableOnlyInManyUnits() {
        const Interval few = alphaOf(yesOrNo(5, 0, 5));
        QCOMPARE(few.estimate, 1.0);
        QCOMPARE(few.high, 1.0);
        QCOMPARE_LT(few.low, 0.667);
        QCOMPARE_GT(alphaOf(yesOrNo(100, 0, 100)).low, 0.95);
    }

    void perfectAgreementOnOneRarePostProvesLittle() { QCOMPARE_LT(alphaOf(yesOrNo(500, 0, 1)).low, 0.667); }

    /// With balanced labels alpha is one minus twice the share of split units, which is binomial.
    void intervalOfALargeSampleIsTheNormalOne() {
        const Interval alpha = alphaOf(yesOrNo(45'000, 10'000, 45'000));
        const double margin = 1.96 * 2 * std::sqrt(0.1 * 0.9 / 100'000);
        QVERIFY(isNear(alpha.low, 0.8 - margin, 0.15 * margin));
        QVERIFY(isNear(alpha.high, 0.8 + margin, 0.15 * margin));
    }

    /// Few posts and high agreement on a scale: the disagreements are rare, and of very different sizes.
    void intervalCoversTheTruthOnAScaleWithThirtyPosts() {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the test must repeat.
        const auto draw = [&] { return Choice{std::array{0, 1, 1, 2, 2, 2, 2, 3, 3, 4}[random() % 10]}; };
        constexpr int samples = 500;
        int covered = 0;
        for (int sample = 0; sample < samples; ++sample) {
            Units units(30);
            for (Unit& unit : units) {
                const Choice first = draw();
                unit = {first, random() % 100 < 85 ? first : draw()};
            }
            const Interval alpha = *krippendorffAlpha(units, Kind::Interval, {1, 2, 3, 4, 5}, sample).value;
            covered += alpha.low <= 0.85 && 0.85 <= alpha.high;
        }
        QCOMPARE_GE(covered, 0.93 * samples);
    }

    /// Half the time two annotators give one draw between them, and otherwise a draw each, so alpha is a half.
    void intervalCoversTheTruthForARareClass() {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): the test must repeat.
        const auto draw = [&] { return Choice{random() % 20 == 0}; };
        constexpr int samples = 400;
        int covered = 0;
        for (int sample = 0; sample < samples; ++sample) {
            Units units(100);
            for (Unit& unit : units) {
                const Choice first = draw();
                unit = {first, random() % 2 == 0 ? first : draw()};
            }
            const auto alpha = krippendorffAlpha(units, Kind::Single, {}, sample).value;
            covered += alpha && alpha->low <= 0.5 && 0.5 <= alpha->high;
        }
        QCOMPARE_GE(covered, 0.91 * samples);
        QCOMPARE_LE(covered, 0.99 * samples);
    }
};

QTEST_APPLESS_MAIN(KrippendorffTest)
#include "krippendorff_test.moc"
