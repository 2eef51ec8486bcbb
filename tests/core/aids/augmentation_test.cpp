#include <QTest>

#include <rapidcheck.h>

#include "core/aids/adaptation.h"
#include "core/aids/cold_start.h"
#include "core/aids/eda.h"
#include "core/aids/gate.h"
#include "support/sandbox.h"

using namespace crivo;
using namespace crivo::aids;
using namespace crivo::test;
using Texts = std::vector<std::string>;

namespace {

Texts synonymsOf(const Thesaurus& thesaurus, std::string_view word) {
    const auto synonyms = thesaurus.synonyms(word);
    return {synonyms.begin(), synonyms.end()};
}

QStringList sortedWords(const std::string& text) {
    QStringList words = QString::fromStdString(text).split(' ', Qt::SkipEmptyParts);
    words.sort();
    return words;
}

learn::Corpus corpusOf(const Texts& texts) {
    learn::Corpus corpus;
    for (const std::string& text : texts)
        corpus.add(text);
    return corpus;
}

/// Invents words, the same ones every time.
class Babble {
public:
    std::size_t below(std::size_t count) { return random_() % count; }

    /// One of `count` words that start with `letter`.
    std::string word(char letter, std::size_t count) {
        std::mt19937 spelling(below(count) * 256 + letter);
        std::string word(1, letter);
        while (word.size() < 6)
            word += static_cast<char>('a' + spelling() % 26);
        return word + ' ';
    }

    /// Its label shows in one of many words.
    std::string post(bool sought) {
        return word('c', 50) + word('c', 50) + word(sought ? 'h' : 'n', 150) + word('c', 50);
    }

private:
    std::mt19937 random_{1}; // NOLINT(bugprone-random-generator-seed): the same words every time
};

/// A project's first labels, and candidates to put beside them.
struct Trial {
    explicit Trial(int labels) {
        task.extraPosts = extraPosts;
        for (int post = 0; post < labels; ++post) {
            corpus.add(babble.post(post % 3 == 0));
            task.examples.push_back({corpus.size() - 1, {post % 3 == 0 ? 1 : 0}});
        }
    }

    Candidate offer(bool truthful, bool trusted) {
        Candidate candidate{.trusted = trusted};
        for (int post = 0; post < 400; ++post) {
            candidate.extras.push_back({extraPosts->size(), {post % 2}});
            extraPosts->add(babble.post((post % 2 == 1) == truthful));
        }
        return candidate;
    }

    Babble babble;
    learn::Corpus corpus;
    std::shared_ptr<learn::Corpus> extraPosts = std::make_shared<learn::Corpus>();
    learn::Task task{.labels = 2, .sought = {1}};
};

} // namespace

class AugmentationTest : public QObject {
    Q_OBJECT

private slots:
    void readsGroupsOfSynonymsAndLibreOfficeFiles() {
        const Thesaurus groups = Thesaurus::parse("Big, large;very large\r\n\nalone\n");
        QCOMPARE(synonymsOf(groups, "big"), Texts({"large", "very large"}));
        QCOMPARE(synonymsOf(Thesaurus::deserialize(groups.serialize()), "large"), Texts({"Big", "very large"}));
        QCOMPARE(groups.size(), 2);

        const Thesaurus office = Thesaurus::parse(
            "ISO8859-1\nc\xE3o|2\n(noun)|cachorro|gato (antonym)\n-|bicho (generic term)\nmau|1\n-|ruim\n");
        QCOMPARE(synonymsOf(office, "cão"), Texts({"cachorro", "bicho"}));
        QCOMPARE(synonymsOf(office, "mau"), Texts({"ruim"}));

        VERIFY_HAS(failureOf([] { Thesaurus::parse("one\ntwo\n"); }), "no synonyms");
        VERIFY_HAS(failureOf([] { Thesaurus::parse("c\xE3o, cachorro"); }), "UTF-8");
    }

    void findsNeighboursAmongWordsThatKeepTheSameCompany() {
        Babble babble;
        Texts posts;
        for (int post = 0; post < 1500; ++post) {
            const char topic = static_cast<char>('a' + post % 5);
            posts.push_back(babble.word(topic, 30) + babble.word(topic, 30) + babble.word(topic, 30) +
                            babble.word(topic, 30));
        }
        const Thesaurus learned = Thesaurus::learn(posts);
        for (const std::string& post : std::span(posts).first(10)) {
            const std::string word = post.substr(0, post.find(' '));
            QVERIFY(!learned.synonyms(word).empty());
            for (const std::string& neighbour : learned.synonyms(word))
                QVERIFY(neighbour != word && neighbour.front() == word.front());
        }
        QCOMPARE(Thesaurus::learn({}).size(), 0);
    }

    void makesOneEasyCopyOfEachKind() {
        const Texts copies = easyCopies("what a big dog @ana", Thesaurus::parse("big,large"), 1);
        QCOMPARE(copies.size(), 4);
        QCOMPARE(copies[0], "what a large dog @ana");
        QCOMPARE(sortedWords(copies[1]), sortedWords("what a big large dog @ana"));
        QCOMPARE(sortedWords(copies[2]), sortedWords("what a big dog @ana"));
        QCOMPARE(sortedWords(copies[3]).size(), 4);
        QVERIFY(easyCopies("😀", {}, 1).empty());
    }

    void easyCopiesOfAnyBytesAreDistinctAndRepeatable() {
        const Thesaurus thesaurus = Thesaurus::parse("a,b,c");
        QVERIFY(rc::check([&](const Texts& parts, std::uint64_t seed) {
            std::string post;
            for (const std::string& part : parts)
                post += part.substr(0, 6) + " a ";
            const Texts copies = easyCopies(post, thesaurus, seed);
            RC_ASSERT(copies == easyCopies(post, thesaurus, seed));
            RC_ASSERT(std::set(copies.begin(), copies.end()).size() == copies.size());
            RC_ASSERT(std::ranges::count(copies, post) == 0);
        }));
    }

    void swapsTermsWithinTheirCategory() {
        const Phrasebook book(
            {{"elves", "target"}, {"hill troll*", "target"}, {"smelly", "insult"}, {"vile", "insult"}, {"orcs", ""}});
        QCOMPARE(book.swapped("Those SMELLY elves and orcs!", 1), "Those vile hill troll and orcs!");
        QCOMPARE(book.swapped("hill trolls", 1), "elves");
        QVERIFY(!book.swapped("just orcs", 1));
    }

    void movesPhrasesIntoTheMostSimilarContext() {
        const Phrasebook book({{"elves"}, {"vile elves"}, {"trolls"}, {"scum"}});
        const Hosts hosts({"the weather is fine", "send the trolls back home now", "the match is on tonight"}, book);
        const auto moved = hosts.graft("vile elves, go back home, scum");
        QCOMPARE(moved->host, 1);
        QCOMPARE(moved->text, "send the vile elves scum back home now");
        QCOMPARE(hosts.graft("fine elves")->text, "the elves is fine");
        QVERIFY(!hosts.graft("go back home"));
        QVERIFY(!hosts.graft("elves everywhere"));
        QVERIFY(!Hosts({}, book).graft("fine elves"));
    }

    void findsTheTellingWordsOfACorpus() {
        std::vector<Sample> corpus(5, {"these vermin again", {1}});
        corpus.resize(30, {"these people again", {0}});
        QVERIFY(tellingWords(corpus, {1}) == std::vector<text::Lexicon::Term>{{"vermin"}});
    }

    void ranksByLexiconThenByGuidelinesAndExamples() {
        const learn::Corpus corpus = corpusOf({"a nice day", "they threatened us", "rude words", "Hill Trólls go home",
                                               "hill walking", "dirty goblins", "goblins again"});
        const std::vector<float> scores =
            likeness(corpus, {"Threatens, or is rude", "Merely rude", {5}, {"hill troll*"}});
        QCOMPARE(std::ranges::max_element(scores) - scores.begin(), 3);
        for (const std::size_t post : {1, 6})
            QVERIFY(scores[post] > 0);
        for (const std::size_t post : {0, 2, 4})
            QCOMPARE(scores[post], 0);
        QVERIFY(likeness(corpus, {"Unrelated"}).empty());
    }

    void keepsWhatHelpsAndDropsWhatHarms() {
        Trial trial(120);
        const auto verdicts =
            judge(trial.corpus, trial.task, std::vector{trial.offer(false, true), trial.offer(true, false)});
        QVERIFY(!verdicts[0].kept);
        QVERIFY(verdicts[1].kept);
        QCOMPARE(verdicts[1].effect->without, verdicts[0].effect->without);
        QVERIFY(verdicts[1].effect->with > verdicts[1].effect->without + 0.1);
    }

    void goesByTrustWhileLabelsAreFew() {
        Trial trial(10);
        const auto verdicts =
            judge(trial.corpus, trial.task, std::vector{trial.offer(true, true), trial.offer(true, false)});
        QVERIFY(verdicts[0].kept && !verdicts[0].effect);
        QVERIFY(!verdicts[1].kept && !verdicts[1].effect);
    }

    void judgesSeldomFadesAndNeverEnlargesAFitBeyondItsBound() {
        std::set<std::size_t> checkpoints;
        for (std::size_t labels = 0; labels < 10'000; ++labels) {
            checkpoints.insert(checkpoint(labels));
            QVERIFY(checkpoint(labels) <= labels);
            QVERIFY(roomForExtras(labels) == 0 || labels + roomForExtras(labels) <= 5000);
            QVERIFY(fadedWeight(labels + 1) < fadedWeight(labels));
        }
        QVERIFY(checkpoints.size() < 35);
    }
};

QTEST_GUILESS_MAIN(AugmentationTest)
#include "augmentation_test.moc"
