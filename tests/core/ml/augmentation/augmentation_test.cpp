#include <QTest>

#include <rapidcheck.h>

#include "core/ml/augmentation/adaptation.h"
#include "core/ml/augmentation/eda.h"
#include "core/ml/augmentation/selection.h"
#include "core/sampling/cold_start.h"
#include "support/sandbox.h"

using namespace crivo;
using namespace crivo::ml;
using namespace crivo::test;
using Strings = std::vector<std::string>;

namespace {

Strings synonymsOf(const Thesaurus& thesaurus, std::string_view word) {
    const auto synonyms = thesaurus.synonyms(word);
    return {synonyms.begin(), synonyms.end()};
}

QStringList sortedWords(const std::string& text) {
    QStringList words = QString::fromStdString(text).split(' ', Qt::SkipEmptyParts);
    words.sort();
    return words;
}

ml::Corpus corpusOf(const Strings& texts) {
    ml::Corpus corpus;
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
    std::string post(bool target) {
        return word('c', 50) + word('c', 50) + word(target ? 'h' : 'n', 150) + word('c', 50);
    }

private:
    std::mt19937 random_{1}; // NOLINT(bugprone-random-generator-seed): the same words every time
};

/// A project's first labels, and candidates to put beside them.
struct Trial {
    explicit Trial(int labels) {
        dataset.augmentedPosts = augmentedPosts;
        for (int post = 0; post < labels; ++post) {
            corpus.add(babble.post(post % 3 == 0));
            dataset.examples.push_back({corpus.size() - 1, {post % 3 == 0 ? 1 : 0}});
        }
    }

    AugmentationCandidate offer(bool truthful, bool trusted) {
        AugmentationCandidate candidate{.trusted = trusted};
        for (int post = 0; post < 400; ++post) {
            candidate.augmented.push_back({augmentedPosts->size(), {post % 2}});
            augmentedPosts->add(babble.post((post % 2 == 1) == truthful));
        }
        return candidate;
    }

    Babble babble;
    ml::Corpus corpus;
    std::shared_ptr<ml::Corpus> augmentedPosts = std::make_shared<ml::Corpus>();
    ml::Dataset dataset{.labels = 2, .target = {1}};
};

} // namespace

class AugmentationTest : public QObject {
    Q_OBJECT

private slots:
    void readsGroupsOfSynonymsAndLibreOfficeFiles() {
        const Thesaurus groups = Thesaurus::parse("Big, large;very large\r\n\nalone\n");
        QCOMPARE(synonymsOf(groups, "big"), Strings({"large", "very large"}));
        QCOMPARE(synonymsOf(Thesaurus::deserialize(groups.serialize()), "large"), Strings({"Big", "very large"}));
        QCOMPARE(groups.size(), 2);
        // As release 0.1.0 stored it.
        QCOMPARE(synonymsOf(Thesaurus::deserialize("big\tlarge\thuge\n"), "big"), Strings({"large", "huge"}));

        const Thesaurus office = Thesaurus::parse(
            "ISO8859-1\nc\xE3o|2\n(noun)|cachorro|gato (antonym)\n-|bicho (generic term)\nmau|1\n-|ruim\n");
        QCOMPARE(synonymsOf(office, "cão"), Strings({"cachorro", "bicho"}));
        QCOMPARE(synonymsOf(office, "mau"), Strings({"ruim"}));

        VERIFY_HAS(failureOf([] { Thesaurus::parse("one\ntwo\n"); }), "no synonyms");
        VERIFY_HAS(failureOf([] { Thesaurus::parse("c\xE3o, cachorro"); }), "UTF-8");
    }

    void findsNeighboursAmongWordsThatKeepTheSameCompany() {
        Babble babble;
        Strings posts;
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
        const Strings copies = easyAugmentations("what a big dog @ana", Thesaurus::parse("big,large"), 1);
        QCOMPARE(copies.size(), 4);
        QCOMPARE(copies[0], "what a large dog @ana");
        QCOMPARE(sortedWords(copies[1]), sortedWords("what a big large dog @ana"));
        QCOMPARE(sortedWords(copies[2]), sortedWords("what a big dog @ana"));
        QCOMPARE(sortedWords(copies[3]).size(), 4);
        QVERIFY(easyAugmentations("😀", {}, 1).empty());
    }

    void easyCopiesOfAnyBytesAreDistinctAndRepeatable() {
        const Thesaurus thesaurus = Thesaurus::parse("a,b,c");
        QVERIFY(rc::check([&](const Strings& parts, std::uint64_t seed) {
            std::string post;
            for (const std::string& part : parts)
                post += part.substr(0, 6) + " a ";
            const Strings copies = easyAugmentations(post, thesaurus, seed);
            RC_ASSERT(copies == easyAugmentations(post, thesaurus, seed));
            RC_ASSERT(std::set(copies.begin(), copies.end()).size() == copies.size());
            RC_ASSERT(std::ranges::count(copies, post) == 0);
        }));
    }

    void swapsTermsWithinTheirCategory() {
        const PhraseLexicon book(
            {{"elves", "target"}, {"hill troll*", "target"}, {"smelly", "insult"}, {"vile", "insult"}, {"orcs", ""}});
        QCOMPARE(book.swapped("Those SMELLY elves and orcs!", 1), "Those vile hill troll and orcs!");
        QCOMPARE(book.swapped("hill trolls", 1), "elves");
        QVERIFY(!book.swapped("just orcs", 1));
    }

    void movesPhrasesIntoTheMostSimilarContext() {
        const PhraseLexicon book({{"elves"}, {"vile elves"}, {"trolls"}, {"scum"}});
        const TemplatePosts templates(
            {"the weather is fine", "send the trolls back home now", "the match is on tonight"}, book);
        const auto moved = templates.fill("vile elves, go back home, scum");
        QCOMPARE(moved->index, 1);
        QCOMPARE(moved->text, "send the vile elves scum back home now");
        QCOMPARE(templates.fill("fine elves")->text, "the elves is fine");
        QVERIFY(!templates.fill("go back home"));
        QVERIFY(!templates.fill("elves everywhere"));
        QVERIFY(!TemplatePosts({}, book).fill("fine elves"));
    }

    void findsTheTellingWordsOfACorpus() {
        std::vector<LabelledText> corpus(5, {"these vermin again", {1}});
        corpus.resize(30, {"these people again", {0}});
        QVERIFY(indicativeWords(corpus, {1}) == std::vector<text::Lexicon::Term>{{"vermin"}});
    }

    void ranksByLexiconThenByGuidelinesAndExamples() {
        const ml::Corpus corpus = corpusOf({"a nice day", "they threatened us", "rude words", "Hill Trólls go home",
                                            "hill walking", "dirty goblins", "goblins again"});
        const std::vector<float> scores =
            sampling::coldStartScores(corpus, {"Threatens, or is rude", "Merely rude", {5}, {"hill troll*"}});
        QCOMPARE(std::ranges::max_element(scores) - scores.begin(), 3);
        for (const std::size_t post : {1, 6})
            QVERIFY(scores[post] > 0);
        for (const std::size_t post : {0, 2, 4})
            QCOMPARE(scores[post], 0);
        QVERIFY(sampling::coldStartScores(corpus, {"Unrelated"}).empty());
    }

    void keepsWhatHelpsAndDropsWhatHarms() {
        Trial trial(120);
        const auto predictions = selectAugmentations(trial.corpus, trial.dataset,
                                                     std::vector{trial.offer(false, true), trial.offer(true, false)});
        QVERIFY(!predictions[0].kept);
        QVERIFY(predictions[1].kept);
        QCOMPARE(predictions[1].effect->without, predictions[0].effect->without);
        QVERIFY(predictions[1].effect->with > predictions[1].effect->without + 0.1);
    }

    void goesByTrustWhileLabelsAreFew() {
        Trial trial(10);
        const auto predictions = selectAugmentations(trial.corpus, trial.dataset,
                                                     std::vector{trial.offer(true, true), trial.offer(true, false)});
        QVERIFY(predictions[0].kept && !predictions[0].effect);
        QVERIFY(!predictions[1].kept && !predictions[1].effect);
    }

    void judgesSeldomFadesAndNeverEnlargesAFitBeyondItsBound() {
        std::set<std::size_t> checkpoints;
        for (std::size_t labels = 0; labels < 10'000; ++labels) {
            checkpoints.insert(selectionCheckpoint(labels));
            QVERIFY(selectionCheckpoint(labels) <= labels);
            QVERIFY(augmentationBudget(labels) == 0 || labels + augmentationBudget(labels) <= 5000);
            QVERIFY(fadedWeight(labels + 1) < fadedWeight(labels));
        }
        QVERIFY(checkpoints.size() < 35);
    }
};

QTEST_GUILESS_MAIN(AugmentationTest)
#include "augmentation_test.moc"
