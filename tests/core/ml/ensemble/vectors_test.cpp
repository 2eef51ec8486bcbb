#include <QTest>

#include "core/ml/ensemble/toy_posts.h"
#include "core/ml/features/embedding_cache.h"
#include "core/ml/features/word_vectors.h"
#include "core/ml/graph/label_propagation.h"

using namespace crivo;
using namespace crivo::ml;

namespace {

/// Embeds a text by its length, and counts how many it was given.
struct CountingEncoder final : Encoder {
    mutable std::size_t embedded = 0;

    std::string fingerprint() const override { return "counting"; }
    std::size_t width() const override { return 2; }

    Matrix embed(std::span<const std::string> texts, const Progress& progress) const override {
        progress(0);
        Matrix rows(texts.size(), 2);
        for (std::size_t i = 0; i < texts.size(); ++i)
            rows.set(i, std::array{-3.0F, float(texts[i].size())});
        embedded += texts.size();
        return rows;
    }
};

/// Three arcs of twenty points on a circle, with wide gaps between them.
Matrix arcs() {
    Matrix points(60, 2);
    for (int arc = 0; arc < 3; ++arc) {
        for (int i = 0; i < 20; ++i) {
            const float angle = 2.094F * float(arc) + 0.05F * float(i);
            points.set(20 * arc + i, std::array{std::cos(angle), std::sin(angle)});
        }
    }
    return points;
}

} // namespace

class VectorsTest : public QObject {
    Q_OBJECT

private slots:
    void aReaderSeesTheCacheGrow() {
        const toy::Folder folder;
        EmbeddingCache reader(folder.path(), "a", 2);
        EmbeddingCache(folder.path(), "a", 2)
            .append(std::array<EmbeddingCache::Key, 2>{1, 2}, toy::matrix({{3, -4}, {1, 0}}));
        QVERIFY(!reader.find(1));
        reader.refresh();
        QVERIFY(std::abs(reader.find(1)->back() + 0.8F) < 0.01F);
        const ml::Embeddings view = reader.view(std::array<EmbeddingCache::Key, 3>{1, 2, 3});
        QVERIFY(std::abs(view.similarity(0, 1) - 0.6F) < 0.01F);
        QVERIFY(!view.has(2));
        QCOMPARE(EmbeddingCache(folder.path(), "another", 2).size(), 0);
    }

    void theCacheOutlivesATornRecordAndDeletion() {
        const toy::Folder folder;
        const std::vector<std::string> texts = {"one", "three"};
        CountingEncoder encoder;
        EmbeddingCache(folder.path(), "a", 2).fill(encoder, texts);
        const auto file = std::filesystem::directory_iterator(folder.path())->path();
        std::filesystem::resize_file(file, std::filesystem::file_size(file) - 3);
        EmbeddingCache cache(folder.path(), "a", 2);
        QCOMPARE(cache.size(), 1);
        const Matrix expected = embedPosts(encoder, texts, nullptr, unwatched);
        QCOMPARE(embedPosts(encoder, texts, &cache, unwatched), expected);
        QCOMPARE(EmbeddingCache(folder.path(), "a", 2).size(), 2);
        std::filesystem::remove(file);
        cache.refresh();
        QCOMPARE(cache.size(), 0);
        QCOMPARE(embedPosts(encoder, texts, &cache, unwatched), expected);
    }

    void fillingResumesAndEmbedsEachTextOnce() {
        const toy::Folder folder;
        std::vector<std::string> texts(3000);
        for (std::size_t i = 0; i < texts.size(); ++i)
            texts[i] = std::to_string(i % 1500);
        CountingEncoder encoder;
        const auto quit = [](double share) {
            if (share > 0.5)
                throw Cancelled();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, EmbeddingCache(folder.path(), "a", 2).fill(encoder, texts, quit));
        EmbeddingCache resumed(folder.path(), "a", 2);
        QVERIFY(resumed.size() > 0);
        resumed.fill(encoder, texts);
        QCOMPARE(encoder.embedded, 1500);
    }

    void theEncoderIsSparedMentionsAndLinks() {
        QCOMPARE(cleanForEncoder("@ana Fish &amp; CHIPS!\n https://example.org/a"), "Fish & CHIPS!");
    }

    void wordsAndPostsOfOneTopicLieTogether() {
        const toy::Posts posts(600, Kind::Single, 1);
        const WordVectors model(posts.texts, {.epochs = 60}, 0, unwatched);
        const auto vector = [&](int topic, int index) {
            return model.vectors()[model.words(toy::word(topic, index))[0]];
        };
        QVERIFY(toy::dot(vector(1, 0), vector(1, 1)) > toy::dot(vector(1, 0), vector(2, 1)) + 0.5F);
        const Matrix documents =
            model.documents(std::vector{model.words("cako calo camo"), model.words("cano capo caqo"),
                                        model.words("dano dapo daqo"), model.words("unknown")});
        QVERIFY(toy::dot(documents[0], documents[1]) > toy::dot(documents[0], documents[2]) + 0.2F);
        QVERIFY(isZero(documents[3]));
    }

    void readsGloveAndFastTextFiles() {
        const toy::Folder folder;
        const std::vector<std::string> texts = {"cat cat moth moth"};
        const WordVectorOptions options{.file = folder.path() / "vectors"};
        for (const char* header : {"", "3 3\n"}) {
            folder.write("vectors", header + QByteArray("Cat 1 0 0 \ndog 1 0.1 0\ncar -1 0 1\n"));
            const WordVectors model(texts, options, 0, unwatched);
            const Matrix rows = model.vectors().select(
                Positions{std::size_t(model.words("cat")[0]), std::size_t(model.words("dog")[0])});
            QCOMPARE(rows.columns(), 3);
            QVERIFY(toy::dot(rows[0], rows[1]) > 0.3F);
            QVERIFY(isZero(model.vectors()[model.words("moth")[0]]));
        }
        folder.write("vectors", "cat 1 0 0\ndog 1 x 0\n");
        QVERIFY_THROWS_EXCEPTION(Error, WordVectors(texts, options, 0, unwatched));
    }

    void labelsFollowTheGraphAndLeaveUnreachedPostsBlank() {
        const NeighbourGraph graph(arcs(), 3, unwatched);
        Matrix seeds(60, 2);
        seeds[0][0] = seeds[20][1] = 1;
        for (const bool spreading : {false, true}) {
            const Matrix masses = propagate(graph, seeds, {.spreading = spreading, .alpha = 0.9});
            QVERIFY(masses[19][0] > 0 && masses[19][1] == 0);
            QVERIFY(masses[39][1] > 0 && masses[39][0] == 0);
            QVERIFY(isZero(masses[50]));
            QCOMPARE(masses[0][0] == 1, !spreading);
        }
    }
};

QTEST_GUILESS_MAIN(VectorsTest)
#include "vectors_test.moc"
