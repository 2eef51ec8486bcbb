#include "core/ml/filter/learning_curve.h"

#include <QTest>

#include "invented_posts.h"

using namespace crivo;
using namespace crivo::ml;

class LearningCurveTest : public QObject {
    Q_OBJECT
private slots:
    void risesToAPointWithEveryExample() {
        InventedPosts posts(Kind::Single, 3);
        posts.teachRounds(100, {{0}, {1}, {2}});
        const LearningCurve curve = learningCurve(posts.corpus, posts.dataset);
        QVERIFY(curve.fair && !curve.beforeDrop);
        QCOMPARE(curve.tested, 300U);
        QCOMPARE(curve.points.back().examples, 300U);
        QVERIFY(std::ranges::is_sorted(curve.points, {}, &CurvePoint::examples));
        QCOMPARE_LT(curve.points.front().metrics.macroF1, 0.9);
        QCOMPARE_GT(curve.points.back().metrics.macroF1, 0.97);
        for (const CurvePoint& point : curve.points)
            QCOMPARE(point.metrics.labels[0].support, 100);
    }

    void twentyWrongLabelsShowAsADrop_data() {
        QTest::addColumn<int>("good");
        QTest::addColumn<bool>("picked");
        QTest::newRow("small task") << 60 << false;
        QTest::newRow("large task") << 1000 << false;
        QTest::newRow("served by the queue") << 200 << true;
    }

    void twentyWrongLabelsShowAsADrop() {
        QFETCH(int, good);
        QFETCH(bool, picked);
        InventedPosts posts(Kind::Single, 2);
        posts.teachRounds(good / 2, {{0}, {1}});
        for (int i = 0; i < 20; ++i)
            posts.teach(posts.about({i % 2}), {1 - i % 2}, picked);
        const LearningCurve curve = learningCurve(posts.corpus, posts.dataset);
        const CurvePoint& before = curve.points.at(curve.beforeDrop.value());
        QCOMPARE(before.examples, std::size_t(good));
        QCOMPARE_GT(before.accuracyOnNew.value(), 0.8);
        QCOMPARE_LT(curve.points.at(*curve.beforeDrop + 1).accuracyOnNew.value(), 0.2);
    }

    void wrongLabelsThatMisleadTheFilterLowerItsQuality() {
        InventedPosts posts(Kind::Single, 2);
        posts.teachRounds(30, {{0}, {1}});
        for (int i = 0; i < 20; ++i)
            posts.teach(posts.filler() + "rubbish", {0}, true);
        const LearningCurve curve = learningCurve(posts.corpus, posts.dataset);
        QCOMPARE_LT(curve.points.back().metrics.macroF1,
                    curve.points.at(curve.beforeDrop.value()).metrics.macroF1 - 0.05);
    }

    void copiesOfRandomlyLabelledPostsAreNotLearnable() {
        InventedPosts posts(Kind::Single, 2);
        for (int i = 0; i < 200; ++i)
            posts.teach(posts.filler(), {posts.chance(0.5)});
        for (std::size_t copy = 0; copy < 600; ++copy)
            posts.teach(std::string(posts.texts[copy]), Choice(posts.dataset.examples[copy].choice));
        for (const CurvePoint& point : learningCurve(posts.corpus, posts.dataset).points)
            QCOMPARE_LT(point.metrics.macroF1, 0.6);
    }

    void testsOnlyFairExamplesOnceThereAreEnough() {
        InventedPosts posts(Kind::Single, 2);
        for (int i = 0; i < 80; ++i)
            posts.teach(posts.about({i % 2}), {i % 2}, i >= 10);
        const LearningCurve early = learningCurve(posts.corpus, posts.dataset);
        QVERIFY(!early.fair);
        QCOMPARE(early.tested, 80U);

        posts.teachRounds(25, {{0}, {1}});
        const LearningCurve later = learningCurve(posts.corpus, posts.dataset);
        QVERIFY(later.fair);
        QCOMPARE(later.tested, 60U);
    }

    void isEmptyUntilTwoAnswersDiffer() {
        InventedPosts posts(Kind::Single, 2);
        QVERIFY(learningCurve(posts.corpus, posts.dataset).points.empty());
        posts.teachRounds(30, {{0}});
        QVERIFY(learningCurve(posts.corpus, posts.dataset).points.empty());
    }

    void canBeCancelled() {
        InventedPosts posts(Kind::Single, 2);
        posts.teachRounds(30, {{0}, {1}});
        const Progress cancelHalfWay = [](double done) {
            if (done > 0.4 && done < 1)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, learningCurve(posts.corpus, posts.dataset, cancelHalfWay));
    }
};

QTEST_APPLESS_MAIN(LearningCurveTest)
#include "learning_curve_test.moc"
