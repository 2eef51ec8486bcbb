#include "core/stats/consensus.h"

#include <QTest>
#include <algorithm>

#include <rapidcheck.h>

using namespace crivo;
using namespace crivo::stats;

namespace {

/// The source and the labels, as in "median 1 2".
QString gold(const Unit& answers, Kind kind) {
    const Consensus result = consensus(answers, kind);
    QString text = QString::fromUtf8(name(result.source));
    for (const int label : result.choice)
        text += QString(" %1").arg(label);
    return text;
}

} // namespace

class ConsensusTest : public QObject {
    Q_OBJECT

private slots:
    void oneAnswerIsSingleAndEqualAnswersAreUnanimous() {
        for (const Kind kind : {Kind::Single, Kind::Multi, Kind::Ordinal, Kind::Interval}) {
            QCOMPARE(gold({{2}}, kind), "single 2");
            QCOMPARE(gold({{2}, {2}, {2}}, kind), "unanimous 2");
        }
    }

    void theMostVotedLabelWinsEvenWithoutHalfTheVotes() {
        QCOMPARE(gold({{0}, {1}, {1}}, Kind::Single), "majority 1");
        QCOMPARE(gold({{0}, {1}, {2}, {3}, {3}}, Kind::Single), "majority 3");
    }

    void levelLeadersAreATie() {
        QCOMPARE(gold({{0}, {1}}, Kind::Single), "tie");
        QCOMPARE(gold({{0}, {0}, {1}, {2}, {2}}, Kind::Single), "tie");
    }

    void multipleChoiceIsAVoteOnEachLabel() {
        QCOMPARE(gold({{0, 1}, {1, 2}, {0, 2, 3}}, Kind::Multi), "majority 0 1 2");
    }

    void halfTheVotesOnAnyLabelIsATie() { QCOMPARE(gold({{0}, {0, 1}}, Kind::Multi), "tie"); }

    void noneOfTheseIsAnAnswer() {
        const Choice none;
        QCOMPARE(gold(Unit(1, none), Kind::Multi), "single");
        QCOMPARE(gold({none, none}, Kind::Multi), "unanimous");
        QCOMPARE(gold({none, {0}}, Kind::Multi), "tie");
        QCOMPARE(gold({{0}, {1}, {2}}, Kind::Multi), "majority");
    }

    void aScaleTakesTheMedianNotTheMode() {
        for (const Kind kind : {Kind::Ordinal, Kind::Interval}) {
            QCOMPARE(gold({{9}, {0}, {3}, {0}, {4}}, kind), "median 3");
            QCOMPARE(gold({{2}, {0}, {9}, {2}}, kind), "median 2");
        }
    }

    void onlyAnIntervalScaleHasAPointBetweenTwoLabels() {
        QCOMPARE(gold({{4}, {0}, {1}, {9}}, Kind::Ordinal), "tie");
        QCOMPARE(gold({{4}, {0}, {1}, {9}}, Kind::Interval), "median 1 4");
    }

    void aLabelWinsExactlyWhenItOutvotesEveryOther() {
        QVERIFY(rc::check([] {
            const auto votes = *rc::gen::nonEmpty(rc::gen::container<std::vector<int>>(rc::gen::element(0, 1, 2)));
            Unit answers;
            for (const int vote : votes)
                answers.push_back({vote});
            const auto count = [&](int label) { return std::ranges::count(votes, label % 3); };
            for (const int label : {0, 1, 2}) {
                const bool outvotes = count(label) > std::max(count(label + 1), count(label + 2));
                RC_ASSERT((consensus(answers, Kind::Single).choice == Choice{label}) == outvotes);
            }
        }));
    }
};

QTEST_APPLESS_MAIN(ConsensusTest)
#include "consensus_test.moc"
