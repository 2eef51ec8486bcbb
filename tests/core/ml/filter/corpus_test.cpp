#include "core/ml/features/corpus.h"

#include <QTest>
#include <algorithm>
#include <set>

#include "core/ml/features/hashed_ngrams.h"
#include "core/ml/filter/weights.h"
#include "invented_posts.h"

using namespace crivo;
using namespace crivo::ml;

namespace {

Corpus corpusOf(std::initializer_list<std::string_view> texts) {
    Corpus corpus;
    for (const std::string_view text : texts)
        corpus.add(text);
    return corpus;
}

QSet<QString> wordsOf(const std::string& text) {
    const QStringList words = QString::fromStdString(text).split(' ', Qt::SkipEmptyParts);
    return {words.begin(), words.end()};
}

/// Cuts out each n-gram and hashes it from scratch.
std::multiset<Slot> slowNgrams(const QString& word) {
    const QList<uint> padded = (' ' + word + ' ').toUcs4();
    std::multiset<Slot> found;
    for (int length = 3; length <= 5; ++length) {
        for (int start = 0; start + length <= padded.size(); ++start) {
            std::uint64_t hash = ngramSeed;
            for (const char32_t code : padded.mid(start, length))
                hash = extendHash(hash, QString::fromUcs4(&code, 1).toUtf8().toHex().toUInt(nullptr, 16));
            found.insert(slotOf(hash));
        }
    }
    return found;
}

} // namespace

class CorpusTest : public QObject {
    Q_OBJECT
private slots:
    void postsKeepTheirWordsAsTheCorpusGrows() {
        Corpus corpus;
        for (int i = 0; i < 9000; ++i)
            corpus.add("post n" + std::to_string(i) + " post");
        const Corpus copy = corpus;
        corpus = {};
        QCOMPARE(copy.vocabulary().size(), 9001U);
        for (std::size_t post = 0; post < copy.size(); ++post) {
            const auto tokens = copy.tokens(post);
            QCOMPARE(tokens.size(), 3U);
            QCOMPARE(std::string(copy.vocabulary().form(tokens[1].word)), "n" + std::to_string(post));
            QVERIFY(tokens[0].first && !tokens[2].first);
        }
    }

    void aCorpusReadInPartsEqualsOneReadAtOnce() {
        // More distinct words than a block holds, and parts of every size from none.
        std::vector<std::string> texts(4000);
        for (std::size_t i = 0; i < texts.size(); ++i)
            texts[i] = fmt::format("a{0} b{0} c{0} d{0} e{0} f{0} g{0} h{0} i{0} same a{1} same", i, i / 7);
        Corpus whole;
        Corpus joined;
        for (std::size_t post = 0, size = 0; post < texts.size(); size += 13) {
            Corpus part;
            for (; part.size() < size && post < texts.size(); ++post) {
                whole.add(texts[post]);
                part.add(texts[post]);
            }
            joined.append(std::move(part));
            joined.add("");
            whole.add("");
        }
        QVERIFY(&whole.blockOf(0) != &whole.blockOf(whole.size() - 1));
        QCOMPARE(joined.size(), whole.size());
        WordWeights weights{.step = 0.01F};
        for (int slot = 0; slot < int{slotCount}; slot += 3)
            weights.entries.push_back({slot, slot % 100});
        const std::vector<float> margins = weights.margins(whole, 0, whole.size());
        QCOMPARE(weights.margins(joined, 0, joined.size()), margins);
        for (std::size_t post = 0; post < whole.size(); ++post) {
            QVERIFY(std::ranges::equal(joined.tokens(post), whole.tokens(post), {}, &WordOccurrence::word,
                                       &WordOccurrence::word));
            QCOMPARE(margins[post], weights.margin(whole, post));
        }
    }

    void similarityIsDicesCoefficientOfTheWords() {
        InventedPosts posts(Kind::Single, 2);
        for (int i = 1; i <= 30; ++i)
            posts.add(posts.filler(5 * i));
        for (std::size_t a = 0; a < posts.texts.size(); ++a) {
            for (std::size_t b = 0; b < posts.texts.size(); ++b) {
                const auto inA = wordsOf(posts.texts[a]);
                const auto inB = wordsOf(posts.texts[b]);
                QCOMPARE(posts.corpus.similarity(a, b),
                         2 * static_cast<float>((inA & inB).size()) / static_cast<float>(inA.size() + inB.size()));
            }
        }
    }

    void nearCopiesAreAlikeAndOtherPostsAreNot() {
        const Corpus corpus = corpusOf({"The bus is late again", "@ana the bus is LATE again!!", "Nice park", "", " "});
        QCOMPARE_GT(corpus.similarity(0, 1), 0.6F);
        QCOMPARE(corpus.similarity(0, 2), 0.0F);
        QCOMPARE(corpus.similarity(0, 3), 0.0F);
        QCOMPARE(corpus.similarity(3, 4), 1.0F);
    }

    void copiesShareAFingerprintOnceCleaned() {
        const Corpus one = corpusOf({"@ana late bus http://a.org", "@ana bus late http://a.org"});
        const Corpus other = corpusOf({"nice park", "@ben LATE  bus https://b.org"});
        QCOMPARE(one.fingerprint(0), other.fingerprint(1));
        QCOMPARE_NE(one.fingerprint(0), one.fingerprint(1));
    }

    void aHugePostIsReadOnlyInPart() {
        InventedPosts posts(Kind::Single, 2);
        posts.add(posts.filler(200'000));
        QCOMPARE(posts.corpus.tokens(0).size(), mostTokens);
    }

    void rollingHashesFindEveryNgram() {
        for (const char* word : {"a", "to", "sieve", "coração", "नमस्ते", "猫", "😀"}) {
            const Corpus corpus = corpusOf({word});
            std::vector<Slot> found;
            forEachWordFeature(corpus.vocabulary(), 0, [&](Slot slot) { found.push_back(slot); });
            QCOMPARE(std::multiset(found.begin() + 1, found.end()), slowNgrams(QString::fromUtf8(word)));
        }
    }

    void scoringByWordsEqualsScoringByFeatures() {
        InventedPosts posts(Kind::Single, 2);
        for (int words = 0; words < 200; ++words)
            posts.add(posts.filler(words));
        WordWeights weights{.step = 0.01F, .bias = -1};
        for (int slot = 0; slot < int{slotCount}; slot += 2)
            weights.entries.push_back({slot, static_cast<std::int8_t>(posts.random())});
        const std::vector<float> margins = weights.margins(posts.corpus, 0, posts.corpus.size());
        QCOMPARE(weights.margins(posts.corpus, 70, 150), std::vector(&margins[70], &margins[150]));
        QCOMPARE(weights.margins(posts.corpus, std::vector<std::size_t>{9, 3}), std::vector({margins[9], margins[3]}));
        for (std::size_t post = 0; post < posts.corpus.size(); ++post)
            QCOMPARE(margins[post], weights.margin(posts.corpus, post));
    }

    void pruningBoundsTheWeightsAndKeepsTheMeanMargin() {
        Corpus corpus;
        FeatureRows rows;
        for (std::size_t post = 0; post < 8000; ++post) {
            corpus.add(QString("w%1").arg(post * 2654435761U % 1000000007, 0, 36).toStdString());
            rows.add(corpus, post);
        }
        std::vector<float> exact(rows.columns().size());
        for (std::size_t column = 0; column < exact.size(); ++column)
            exact[column] = column % 10 == 0 ? 1 : -0.1F;

        const WordWeights pruned = WordWeights::quantize(rows, exact, 0.5F);
        QCOMPARE_GT(exact.size(), 50'000U);
        QCOMPARE_LE(pruned.entries.size(), 20'000U);
        double drift = 0;
        for (std::size_t post = 0; post < corpus.size(); ++post) {
            drift += pruned.margin(corpus, post) - 0.5;
            for (const auto [column, value] : rows[rows.add(corpus, post)])
                drift -= exact[column] * value;
        }
        QCOMPARE_LT(std::abs(drift) / 8000, 1e-3);
    }
};

QTEST_APPLESS_MAIN(CorpusTest)
#include "corpus_test.moc"
