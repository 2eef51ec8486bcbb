#include "core/workflows/pool/post_corpus.h"

#include "core/project/cache.h"
#include "core/workflows/maintenance/erasure.h"
#include "db/posts.h"
#include "support/projects.h"

using namespace crivo;
using namespace crivo::test;

class PostCorpusTest : public QObject {
    Q_OBJECT

    static constexpr int count = 12'000;

    static QString cacheOf(const Project& project) { return cacheFolder(project) + "/posts-1"; }

    /// Against a corpus that is read post by post.
    static bool isRight(const Project& project, const PostCorpus& posts) {
        ml::Corpus plain;
        bool same = posts.keys == db::allPosts(project.file());
        db::forEachPost(project.file(), {}, [&](const db::PostView& post) {
            plain.add(post.text);
            const std::size_t last = plain.size() - 1;
            same = same && plain.fingerprint(last) == posts.corpus.fingerprint(last) &&
                   plain.featureValue(last) == posts.corpus.featureValue(last);
        });
        return same;
    }

private slots:
    void laterPostsJoinThoseInTheCache() {
        const auto project = toyProject({.count = count});
        auto first = readCorpus(*project);
        const QByteArray cached = contentsOf(cacheOf(*project));
        QVERIFY(!cached.isEmpty());
        QCOMPARE(readCorpus(*project), first);

        importCsv(*project, "id,text\nlate,an unheard word and vermin\n");
        QVERIFY(isRight(*project, *readCorpus(*project)));
        QCOMPARE(first->keys.size(), count);
        first.reset();
        QVERIFY(isRight(*project, *readCorpus(*project)));
        QCOMPARE(contentsOf(cacheOf(*project)), cached);
    }

    void aDamagedCacheIsMadeAgain() {
        const auto project = toyProject({.count = count});
        readCorpus(*project);
        const QByteArray sound = contentsOf(cacheOf(*project));
        for (qsizetype at = 7; at < sound.size(); at = 3 * at + 1) {
            QByteArray flipped = sound;
            flipped[at] = static_cast<char>(~flipped[at]);
            for (const QByteArray& damaged : {flipped, sound.left(at)}) {
                overwrite(cacheOf(*project), damaged);
                readCorpus(*project);
                QVERIFY(contentsOf(cacheOf(*project)) == sound);
            }
        }
    }

    void anotherProjectAtTheSamePathDoesNotGetIt() {
        const auto one = toyProject({.count = count});
        const auto other = toyProject({.count = count, .oneIn = 3});
        readCorpus(*one);
        QVERIFY(QFile::copy(cacheOf(*one), cacheOf(*other)));
        QVERIFY(isRight(*other, *readCorpus(*other)));
    }

    void anErasedPostsWordsLeaveIt() {
        const auto project = toyProject({.count = count});
        importCsv(*project, "id,text\nsecret,xylophonist\n");
        const auto before = readCorpus(*project);
        QVERIFY(contentsOf(cacheOf(*project)).contains("xylophonist"));
        erase(*project, leadOf(*project), {.posts = {"secret"}});
        QVERIFY(!QFile::exists(cacheOf(*project)));
        QVERIFY(isRight(*project, *readCorpus(*project)));
        QVERIFY(!contentsOf(cacheOf(*project)).contains("xylophonist"));
    }
};

QTEST_GUILESS_MAIN(PostCorpusTest)
#include "post_corpus_test.moc"
