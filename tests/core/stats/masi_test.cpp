#include "core/stats/masi.h"

#include <QTest>
#include <cmath>
#include <numeric>
#include <random>

#include <rapidcheck.h>

using namespace crivo;
using namespace crivo::stats;

namespace {

using Sets = std::map<Choice, int>;

Sets randomSets(int count, int labels, int oneIn, unsigned seed) {
    std::mt19937 random(seed);
    Sets sets;
    for (int i = 0; i < count; ++i) {
        Choice set;
        for (int label = 0; label < labels; ++label)
            if (random() % oneIn == 0)
                set.push_back(label);
        ++sets[set];
    }
    return sets;
}

bool sumsMatchThoseOfEveryPair(const Sets& sets) {
    const std::vector<double> sums = masiSums(sets);
    std::size_t index = 0;
    for (const auto& [set, unused] : sets) {
        double sum = 0;
        for (const auto& [other, count] : sets)
            sum += count * masiDistance(set, other);
        if (!(std::abs(sums.at(index++) - sum) < 1e-8))
            return false;
    }
    return index == sums.size();
}

} // namespace

class MasiTest : public QObject {
    Q_OBJECT

private slots:
    void weighsJaccardByTheKindOfOverlap() {
        QCOMPARE(masiDistance({1, 2}, {1, 2}), 0.0);
        QCOMPARE(masiDistance({1}, {1, 2}), 1 - (1.0 / 2) * (2.0 / 3));
        QCOMPARE(masiDistance({1, 2}, {1}), 1 - (1.0 / 2) * (2.0 / 3));
        QCOMPARE(masiDistance({1, 2}, {2, 3}), 1 - (1.0 / 3) * (1.0 / 3));
        QCOMPARE(masiDistance({1}, {2}), 1.0);
    }

    void theEmptySetIsLikeItselfAlone() {
        QCOMPARE(masiDistance({}, {}), 0.0);
        QCOMPARE(masiDistance({}, {1}), 1.0);
    }

    void sumsAreExactForSparseAndDenseSets() {
        QVERIFY(rc::check([](unsigned seed) {
            const int count = *rc::gen::inRange(0, 400);
            const int labels = *rc::gen::inRange(1, 80);
            const int oneIn = *rc::gen::element(2, 4, 10, 30);
            RC_ASSERT(sumsMatchThoseOfEveryPair(randomSets(count, labels, oneIn, seed)));
        }));
    }

    void sumsAreExactSeveralLabelsDeep() { QVERIFY(sumsMatchThoseOfEveryPair(randomSets(2500, 20, 6, 1))); }

    /// A walk over all the subsets that these share would never end.
    void hugeSetsAmongSmallOnesAreSummed() {
        Sets sets = randomSets(500, 70, 30, 1);
        Choice huge(70);
        std::ranges::iota(huge, 0);
        for (; huge.size() > 50; huge.pop_back())
            ++sets[huge];
        QVERIFY(sumsMatchThoseOfEveryPair(sets));
    }
};

QTEST_APPLESS_MAIN(MasiTest)
#include "masi_test.moc"
