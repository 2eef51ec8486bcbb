#include "core/ml/filter/filter.h"

#include <QTest>
#include <numeric>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "core/ml/filter/filter_trainer.h"
#include "invented_posts.h"

using namespace crivo;
using namespace crivo::ml;

namespace {

Filter fit(const InventedPosts& posts) {
    return FilterTrainer().fit(posts.corpus, posts.dataset).value();
}

float sum(const std::vector<float>& values) {
    return std::accumulate(values.begin(), values.end(), 0.0F);
}

std::vector<std::string> evidence(const Filter& filter, const std::string& text, const Choice& choice) {
    std::vector<std::string> words;
    for (const auto [begin, end] : filter.explain(text, choice))
        words.push_back(text.substr(begin, end - begin));
    return words;
}

} // namespace

class FilterTest : public QObject {
    Q_OBJECT
private slots:
    void learnsEveryKind_data() {
        QTest::addColumn<Kind>("kind");
        QTest::addColumn<std::vector<Choice>>("answers");
        QTest::newRow("two labels") << Kind::Single << std::vector<Choice>{{1}, {3}};
        QTest::newRow("four labels") << Kind::Single << std::vector<Choice>{{0}, {1}, {3}, {4}};
        QTest::newRow("multiple choice") << Kind::Multi << std::vector<Choice>{{}, {0}, {1}, {0, 3}, {1, 3, 4}};
        QTest::newRow("one label or none") << Kind::Multi << std::vector<Choice>{{}, {1}};
        QTest::newRow("a label that all have") << Kind::Multi << std::vector<Choice>{{0}, {0, 1}};
        QTest::newRow("ordinal") << Kind::Ordinal << std::vector<Choice>{{0}, {1}, {3}, {4}};
        QTest::newRow("interval") << Kind::Interval << std::vector<Choice>{{1}, {3}, {4}};
    }

    void learnsEveryKind() {
        QFETCH(Kind, kind);
        QFETCH(std::vector<Choice>, answers);
        InventedPosts posts(kind, 5);
        posts.teachRounds(40, answers);
        const Filter filter = fit(posts);
        for (const Choice& answer : answers) {
            const Prediction prediction = filter.predict(posts.about(answer));
            QCOMPARE(prediction.choice, answer);
            QCOMPARE(prediction.probabilities.at(2), 0.0F); // No example has this label.
            QVERIFY(kind == Kind::Multi || qFuzzyCompare(sum(prediction.probabilities), 1));
        }
    }

    void aLargeSchemeTakesMemoryOnlyForItsData() {
#ifdef __GLIBC__
        constexpr int labels = 1100;
        InventedPosts posts(Kind::Multi, labels);
        for (int post = 0; post < 10; ++post) {
            Choice choice;
            for (int label = post; label < labels; label += 10)
                choice.push_back(label);
            posts.teach(posts.filler(), choice);
        }
        const auto allocated = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
        const std::size_t before = allocated();
        const Filter filter = fit(posts);
        const Filter restored = Filter::deserialize(filter.serialize());
        QCOMPARE_LT(allocated(), before + std::size_t{labels} * 20'000);
        QCOMPARE(restored.predict(posts.texts[3]).probabilities, filter.predict(posts.texts[3]).probabilities);
#else
        QSKIP("Only glibc says how much is allocated.");
#endif
    }

    void aLargeSchemeScoresEveryBatchOfPostsAlike() {
        InventedPosts posts(Kind::Single, 300);
        for (int label = 0; label < 300; ++label)
            posts.teach(posts.filler(2), {label});
        const Filter filter = fit(posts);
        while (posts.corpus.size() < 60'000)
            posts.add(posts.texts[posts.corpus.size() % 299]);
        const std::vector<float> scores = filter.score(posts.corpus, {7}).target;
        for (const std::size_t post : {0, 7, 55'000, 59'807, 59'999})
            QCOMPARE(scores[post], filter.predict(posts.texts[post]).probabilities[7]);
    }

    void givesNothingUntilTwoAnswersDiffer() {
        InventedPosts posts(Kind::Single, 2);
        FilterTrainer trainer;
        QVERIFY(!trainer.fit(posts.corpus, posts.dataset));
        posts.teach("a lovely park", {0});
        QVERIFY(!trainer.fit(posts.corpus, posts.dataset));
        posts.teach("dreadful rubbish", {1});
        const Filter filter = trainer.fit(posts.corpus, posts.dataset).value();
        QCOMPARE(filter.predict("a lovely park").choice, Choice{0});
        QCOMPARE(filter.predict("dreadful rubbish").choice, Choice{1});
    }

    void threePositivesAreEnoughToFindMore() {
        InventedPosts posts(Kind::Single, 2);
        for (int i = 0; i < 100; ++i)
            posts.teach(posts.filler() + (i < 3 ? "rubbish" : ""), {i < 3});
        for (int i = 0; i < 200; ++i)
            posts.add(posts.filler());
        const std::size_t hidden = posts.add(posts.filler() + "rubbish");
        const Filter filter = fit(posts);
        const std::vector<float> target = filter.score(posts.corpus, {1}).target;
        QCOMPARE(std::max_element(target.begin() + 100, target.end()) - target.begin(), std::ptrdiff_t(hidden));
        QCOMPARE(filter.predict(posts.texts[hidden]).choice, Choice{1});
        QCOMPARE(filter.predict(posts.filler()).choice, Choice{0});
    }

    void learnsFromEmojiAlone() {
        InventedPosts posts(Kind::Single, 2);
        for (const char* text : {"😀", "😀🌻", "🌻🌻"})
            posts.teach(text, {0});
        for (const char* text : {"😠", "😠👎", "👎🏽"})
            posts.teach(text, {1});
        QCOMPARE(fit(posts).predict("🌻😀").choice, Choice{0});
        QCOMPARE(fit(posts).predict("👎😠").choice, Choice{1});
    }

    void withOnlyEmptyTextsTheCommonLabelWins() {
        InventedPosts posts(Kind::Single, 2);
        for (int i = 0; i < 100; ++i)
            posts.teach("", {i % 5 == 0});
        const Filter filter = fit(posts);
        QCOMPARE_LT(filter.predict("").probabilities[1], 0.5F);
        QCOMPARE(filter.predict("").choice, Choice{0});
        QCOMPARE(filter.predict("unheard of").choice, Choice{0});
        QVERIFY(filter.explain("", {1}).empty());
    }

    void aHugeRepetitivePostDoesNotUpsetTraining() {
        InventedPosts posts(Kind::Single, 2);
        posts.teachRounds(30, {{0}, {1}});
        std::string huge;
        for (int i = 0; i < 80'000; ++i)
            huge += "lovely" + std::to_string(i) + " ";
        posts.teach(huge, {1});
        const Filter filter = fit(posts);
        QCOMPARE(filter.predict("thanks, welcome").choice, Choice{0});
        QCOMPARE(filter.predict("dreadful rubbish").choice, Choice{1});
    }

    void searchingForPositivesDoesNotInflateProbabilities() {
        InventedPosts posts(Kind::Single, 2);
        const auto hinting = [&](bool positive) { return posts.about({positive != posts.chance(0.25)}); };
        for (int i = 0; i < 400; ++i)
            posts.teach(hinting(i % 10 == 0), {i % 10 == 0});
        for (int i = 0; i < 200; ++i)
            posts.teach(hinting(true), {1}, true);
        Corpus pool;
        for (int i = 0; i < 1000; ++i)
            pool.add(hinting(i % 10 == 0));
        QCOMPARE_LT(std::abs(sum(fit(posts).score(pool, {1}).target) / 1000 - 0.1F), 0.03F);
    }

    void scoresAreThePredictedProbabilitiesOfTheTargetLabels() {
        InventedPosts posts(Kind::Single, 4);
        posts.teachRounds(20, {{0}, {0}, {1}, {2}, {2}});
        const Filter filter = fit(posts);
        const PoolScores either = filter.score(posts.corpus, {0, 2, 3});
        const PoolScores rarest = filter.score(posts.corpus, {});
        for (std::size_t post = 0; post < posts.corpus.size(); ++post) {
            const std::vector<float> probabilities = filter.predict(posts.texts[post]).probabilities;
            QCOMPARE(either.target[post], probabilities[0] + probabilities[2]);
            QCOMPARE(rarest.target[post], probabilities[1]);
        }
    }

    void mixedSignalsAreTheMostUncertain() {
        InventedPosts posts(Kind::Single, 2);
        posts.teachRounds(40, {{0}, {1}});
        Corpus pool;
        for (const char* text : {"welcome", "welcome rubbish", "rubbish"})
            pool.add(text);
        const std::vector<float> uncertainty = fit(posts).score(pool, {}).uncertainty;
        QCOMPARE_GT(uncertainty[1], 3 * std::max(uncertainty[0], uncertainty[2]));
        QCOMPARE_LE(uncertainty[1], 1.0F);
    }

    void explainsWithTheWordsAsTheyWereWritten() {
        InventedPosts posts(Kind::Single, 2);
        posts.teachRounds(40, {{0}, {1}});
        const std::string text = "Olá &amp; thanks @ana, but RUBBBBISH and #DreadfulDay";
        QCOMPARE(evidence(fit(posts), text, {1}), (std::vector<std::string>{"RUBBBBISH", "Dreadful"}));
        QCOMPARE(evidence(fit(posts), text, {0}), std::vector<std::string>{"thanks"});
    }

    void aWarmTrainerEndsWhereAFreshOneDoes() {
        InventedPosts posts(Kind::Single, 3);
        FilterTrainer warm;
        const std::vector<std::function<void()>> changes{
            [&] { posts.teachRounds(30, {{0}, {2}}); },
            [&] { posts.teachRounds(1, {{0}}); },
            [&] { posts.dataset.examples[4].choice = {2}; },
            [&] { posts.teachRounds(10, {{1}}); },
            [&] { posts.dataset.examples.erase(posts.dataset.examples.begin(), posts.dataset.examples.begin() + 15); },
            [&] { posts.dataset.kind = Kind::Ordinal; },
        };
        for (const auto& change : changes) {
            change();
            const auto got = warm.fit(posts.corpus, posts.dataset)->score(posts.corpus, {2}).target;
            const auto expected = fit(posts).score(posts.corpus, {2}).target;
            for (std::size_t post = 0; post < got.size(); ++post)
                QCOMPARE_LT(std::abs(got[post] - expected[post]), 0.04F);
        }
    }

    void refusesExamplesThatDoNotFitTheTask() {
        for (const Example& example : {Example{9, {0}}, Example{0, {2}}, Example{0, {}}, Example{0, {0, 1}}}) {
            InventedPosts posts(Kind::Single, 2);
            posts.add("a post");
            posts.dataset.examples = {example};
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, fit(posts));
        }
    }
};

QTEST_APPLESS_MAIN(FilterTest)
#include "filter_test.moc"
