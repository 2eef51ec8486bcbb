#include "core/workflows/maintenance/erasure.h"

#include <QCryptographicHash>
#include <future>

#include "core/base/hash.h"
#include "core/project/cache.h"
#include "core/project/members.h"
#include "core/project/status.h"
#include "core/workflows/annotation/controller.h"
#include "core/workflows/browsing/search.h"
#include "core/workflows/head_start/borrowed.h"
#include "core/workflows/maintenance/backups.h"
#include "core/workflows/maintenance/import_undo.h"
#include "core/workflows/maintenance/quote_finder.h"
#include "core/workflows/maintenance/routine.h"
#include "core/workflows/sharing/copies.h"
#include "db/backups.h"
#include "db/erasure.h"
#include "db/write_ahead_log.h"
#include "traces.h"

using namespace crivo;
using namespace crivo::test;

namespace {

const BorrowOptions byLabel{.reading = {.columns = {.labels = {{"hate", "", "label"}}}}};

/// Tweet 1 is the victim's, and 2 retweets it. 3 replies to the victim's 9, and 4 retweets their 8, which are not
/// posts.
QString tweets(const QByteArray& word) {
    return freshFile("x.jsonl", QByteArray(R"({"data": [
        {"id": "1", "text": "my WORD in the first tweet", "author_id": "10", "conversation_id": "1"},
        {"id": "2", "text": "RT @Victim: my…", "author_id": "20", "referenced_tweets": [{"type": "retweeted", "id": "1"}]},
        {"id": "3", "text": "you are wrong", "author_id": "20", "referenced_tweets": [{"type": "replied_to", "id": "9"}]},
        {"id": "4", "text": "RT @Victim: a…", "author_id": "20", "referenced_tweets": [{"type": "retweeted", "id": "8"}]}],
        "includes": {"users": [{"id": "10", "username": "Victim"}, {"id": "20", "username": "other"}], "tweets": [
        {"id": "1", "text": "my WORD in the first tweet", "author_id": "10"},
        {"id": "8", "text": "a retweeted WORD", "author_id": "10"},
        {"id": "9", "text": "a WORD that was replied to", "author_id": "10"}]}})")
                                    .replace("WORD", word));
}

void import(Project& project, const QString& path, const ImportOptions& options = {}) {
    importFiles(project, project.owner().id, {path}, options);
}

ErasureReach erased(Project& project, const Erasure& erasure) {
    return erase(project, leadOf(project), erasure);
}

QString idsIn(const Project& project) {
    QStringList ids;
    db::forEachPost(project.file(), {}, [&](const db::PostView& post) { ids << QString::fromUtf8(post.id); });
    return ids.join(' ');
}

QStringList named(const ErasureReach& reach, std::string_view kind) {
    const auto found = std::ranges::find(reach.outOfReach, kind, &OutOfReach::kind);
    return found == reach.outOfReach.end() ? QStringList() : found->places;
}

/// Where Crivo 0.1.0 kept a project's cache, with a file in it.
QString oldCacheOf(const QString& project, const QByteArray& contents) {
    const QDir folder(qEnvironmentVariable("XDG_CACHE_HOME") + "/crivo/projects/" +
                      QString::number(stableHash(project.toStdString()), 16));
    folder.mkpath(".");
    overwrite(folder.filePath("kept"), contents);
    return folder.filePath("kept");
}

} // namespace

class ErasureTest : public QObject {
    Q_OBJECT

private slots:
    void labellingGoesOnWhileAnErasureWaitsAndWorks() {
        const auto project = toyProject({5000});
        importCsv(*project, "id,text\nx,a quokka\n");
        AnnotationController ana(*project, enrol(*project, "ana"), 1);
        ana.resume();
        int labels = 0;
        const auto labelNext = [&] {
            ana.choose(0, 1);
            ++labels;
        };
        std::future<ErasureReach> erasing;
        // A reader keeps the erasure from ending.
        Project(project->path(), Project::Mode::Read).read([&] {
            erasing = std::async(std::launch::async, [path = project->path()] {
                Project own(path);
                return erased(own, {.posts = {"x"}});
            });
            QTRY_VERIFY_WITH_TIMEOUT(!db::findPost(project->file(), "x"), 60'000);
            labelNext();
        });
        while (erasing.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready)
            labelNext();
        QCOMPARE(erasing.get().posts, 1);
        QCOMPARE(tracesOf("quokka"), QStringList());
        db::checkIntegrity(project->file());
        QCOMPARE(status(Project(project->path())).labelled, labels);
    }

    // Without secure_delete, deleted rows stay in every kind of unused space. With it, only a few copies do.
    void textInUnusedSpaceIsClearedAndNoConnectionWritesItBack() {
        const auto project = newProject();
        QByteArray csv = "id,text,author\n";
        sampling::Random random(1); // NOLINT(bugprone-random-generator-seed)
        for (int post = 0; post < 3000; ++post) {
            const bool goes = post / 300 == 4 || random() % 3 == 0;
            const QByteArray text = QByteArray(goes ? "numbat " : "stays ").repeated(post % 97 == 0 ? 2000 : 9);
            csv += 'p' + QByteArray::number(post) + ',' + text + (goes ? ",kim\n" : ",bo\n");
        }
        importCsv(*project, csv);
        project->file().script("PRAGMA secure_delete = OFF");
        project->record(leadOf(*project), db::Erase{{}, db::authorDigest("kim")});
        QVERIFY(db::checkpoint(project->file()));
        QCOMPARE(tracesOf("numbat"), QStringList{project->path()});
        const QByteArray posts = exported(*project, "posts");

        finishErasures(*project);
        QCOMPARE(tracesOf("numbat"), QStringList());
        QCOMPARE(project->file().value<std::string>("PRAGMA integrity_check"), "ok");
        QCOMPARE(exported(*project, "posts"), posts);
        project->file().script("UPDATE posts SET text = upper(text)");
        QCOMPARE(tracesOf("numbat"), QStringList());
    }

    void anAuthorIsErasedUnderEverySpelling() {
        const auto project = newProject();
        importCsv(*project,
                  "id,text,author\na,one,Kim_B\nb,two,@kim_b\nc,three,/u/KIM\\_B\nd,four,kim_c\n"
                  "e,RT @kim_b: two,kim_c\n");
        QCOMPARE(erased(*project, {.author = "ｋｉｍ_b"}).posts, 4);
        QCOMPARE(importCsv(*project, "id,text,author\nf,five,u/kim_b\n").postsAdded, 0);
        QCOMPARE(idsIn(*project), "d");
        VERIFY_HAS(failureOf([&] { erased(*project, {.author = "kim"}); }), "No post has the author");
        VERIFY_HAS(failureOf([&] { erased(*project, {.posts = {"z"}}); }), "No post has the id");
    }

    void aTombstoneOfTheFirstReleaseStillRefusesItsAuthor() {
        const auto project = newProject();
        const QByteArray digest = QCryptographicHash::hash("Kim", QCryptographicHash::Sha256).toHex();
        project->record(leadOf(*project), db::Erase{{}, digest.toStdString()});
        QCOMPARE(importCsv(*project, "id,text,author\na,one,Kim\n").postsAdded, 0);
    }

    void anAuthorLeavesRetweetsAndTitlesAndStaysOut() {
        const auto project = newProject();
        import(*project, tweets("aardvark"));
        const ErasureReach reach = erased(*project, {.author = "@victim"});
        QCOMPARE((QList{reach.posts, reach.otherPosts}), (QList<std::int64_t>{3, 2}));
        import(*project, tweets("aardvark"), {.idPrefix = "again-"});
        QCOMPARE(idsIn(*project), "3 again-3");
        QCOMPARE(tracesOf("aardvark") + tracesOf("Victim"), QStringList());
    }

    void aPostThatIsOnlyATitleOrARetweetCanBeErased() {
        const auto project = newProject();
        import(*project, tweets("badger"), {.idPrefix = "x7"});
        erased(*project, {.posts = {"x78", "x79"}});
        QCOMPARE(idsIn(*project), "x71 x72 x73");
        erased(*project, {.posts = {"x71"}});
        QCOMPARE(tracesOf("badger"), QStringList());
    }

    void erasingARetweeterLeavesTheOriginal() {
        const auto project = newProject();
        import(*project, tweets("coyote"));
        QCOMPARE(named(erased(*project, {.author = "other"}), "quoting-posts"), QStringList());
        QCOMPARE(idsIn(*project), "1");
    }

    void retweetsAndTitlesThatTheFirstReleaseFilledInGoToo() {
        const QByteArray rows =
            "id,text,author,author_id,parent,title,in_reply_to_user_id\n"
            "5,a DINGO that many retweeted,kim,10,,,\n"
            "12,a DINGO that many retweeted,bo,20,,,\n"
            "13,a DINGO that many retweeted,cy,30,,,\n"
            "14,no,bo,20,2,a DINGO by number,10\n"
            "15,@Kim no,bo,20,3,a DINGO by name,\n";
        const auto project = newProject();
        importCsv(*project, rows);
        QCOMPARE(reachOf(*project, {.posts = {"12"}}).posts, 1);
        erased(*project, {.author = "kim"});
        QCOMPARE(idsIn(*project), "14 15");
        QCOMPARE(tracesOf("DINGO"), QStringList());
    }

    void postsAndNotesThatRepeatTheWordsAreNamedAndKept() {
        const auto project = newProject();
        importCsv(*project,
                  "id,text\na,words that somebody regrets\nb,he said words that somebody regrets!\n"
                  "c,words that somebody regrets\nd,words that somebody likes\n");
        label(*project, "d", 0, "unlike words that somebody regrets");
        const ErasureReach reach = erased(*project, {.posts = {"a"}});
        QCOMPARE(named(reach, "quoting-posts"), (QStringList{"b", "c"}));
        QCOMPARE(named(reach, "quoting-notes"), QStringList{"d"});
        QCOMPARE(idsIn(*project), "b c d");
    }

    void aQuotationIsFoundWhereverItStarts() {
        const std::set<std::string, std::less<>> originals{"exactly twenty bytes", "short"};
        const QuoteFinder finder(originals);
        for (std::size_t before = 0; before < 40; ++before) {
            QVERIFY(finder.quotes(std::string(before, '.') + "exactly twenty bytes"));
            QVERIFY(!finder.quotes(std::string(before, '.') + "exactly twenty byte. short"));
        }
        QVERIFY(finder.quotes("short"));
    }

    void anUndoneImportIsErasedByIdOrAuthor() {
        const auto project = toyProject({8}, 8);
        importCsv(*project, "id,text,author\nz1,an echidna,kim\nz2,a ferret,bo\n");
        label(*project, "z2", 0, "says ferret");
        undoImport(*project, leadOf(*project), pastImports(*project).back(), LaterWork::Discard);
        QCOMPARE(erased(*project, {.posts = {"z1"}}).otherPosts, 1);
        QCOMPARE(erased(*project, {.author = "BO"}).otherPosts, 1);
        QCOMPARE(tracesOf("echidna") + tracesOf("ferret"), QStringList());
    }

    void anUndoneImportThatNoBackupHasLeavesTheCache() {
        const auto project = newProject();
        importCsv(*project, "id,text\nz1,a gerbil\n");
        searchPosts(*project, "gerbil");
        undoImport(*project, leadOf(*project), pastImports(*project).back(), LaterWork::Refuse);
        QVERIFY(!tracesOf("gerbil").isEmpty());
        erased(*project, {.posts = {"z1"}});
        QCOMPARE(tracesOf("gerbil"), QStringList());
    }

    void borrowedTextsGoByTextIdOrAuthor() {
        const auto project = newProject();
        const QString file = freshFile("b.csv",
                                       "id,text,author,label\n1,a HERON,al,yes\n2,an ibis,bo,no\n3,a jackal,Cy,no\n"
                                       "own,kept,di,no\n");
        borrow(*project, leadOf(*project), file, byLabel);
        removeBorrowed(*project, leadOf(*project), "b");
        borrow(*project, leadOf(*project), file, byLabel);
        importCsv(*project, "id,text\nown,a heron\n");
        backUp(*project);
        QCOMPARE(erased(*project, {.posts = {"own", "2"}, .author = "cy"}).borrowed, 3);
        QCOMPARE(requireBorrowed(*project, "b").posts, 1);
        QCOMPARE(borrow(*project, leadOf(*project), file, byLabel).posts, 1);
        QCOMPARE(tracesOf("HERON") + tracesOf("an ibis") + tracesOf("jackal"), QStringList());
    }

    void corporaOfTheFirstReleaseLoseTheTextAndItsTranslation() {
        const auto project = newProject();
        const auto shelve = [&](const std::string& name, const char* payload) {
            project->record(leadOf(*project),
                            db::StoreDocument{"borrowed", name, R"({"origin":"","weight":1,"posts":2})"});
            project->record(leadOf(*project), db::StoreDocument{"borrowed-posts", name, "{}"}, payload);
        };
        shelve("b", R"([["kept",{}],["a koala",{}]])");
        shelve("b (French)", R"json([["gardé",{}],["un koala",{}]])json");
        importCsv(*project, "id,text\nz,a koala\n");
        erased(*project, {.posts = {"z"}});
        QCOMPARE(borrowedTexts(*project), (std::vector<std::string>{"kept", "gardé"}));
        QCOMPARE(tracesOf("koala"), QStringList());
    }

    void whatArrivesLateIsErasedInEveryCopy() {
        const auto lia = newProject();
        importCsv(*lia, "id,text,author\n1,my lemur in the first tweet,victim\n");
        const QString folder = freshPath("team");
        syncWith(*lia, folder);
        const auto ana = joined(folder, "ana");
        import(*ana, tweets("lemur"));
        syncWith(*ana, folder);
        erased(*lia, {.author = "victim"});
        for (Project* copy : {lia.get(), ana.get(), lia.get()}) {
            syncWith(*copy, folder);
            runMaintenance(*copy);
        }
        QCOMPARE(idsIn(*ana), "3");
        QCOMPARE(stateOf(*ana), stateOf(*lia));
        QCOMPARE(tracesOf("lemur"), QStringList());
        QVERIFY(!hasUnfinishedErasures(*lia) && !hasUnfinishedErasures(*ana));
    }

    void theBackupsAndCachesOfAMovedProjectAreReached() {
        auto project = toyProject({8}, 8);
        importCsv(*project, "id,text\nz,a marmot\n");
        searchPosts(*project, "marmot");
        runMaintenance(*project);
        const QString before = project->path();
        const QString after = freshPath("moved.crivo");
        project.reset();
        QVERIFY(QFile::copy(before, after) && QFile::remove(before)); // As to another disk.
        oldCacheOf(before, "a marmot");
        const QString neighbour = QFileInfo(after).dir().filePath("other.crivo");
        Project::create(neighbour, loadScheme("binary"), "lia");
        const QString neighboursCache = oldCacheOf(neighbour, "weights");

        project = std::make_unique<Project>(after);
        erased(*project, {.posts = {"z"}});
        QCOMPARE(tracesOf("marmot"), QStringList());
        QCOMPARE(db::countPosts(Project(lastGoodBackup(before).value().path).file()), 8);
        QCOMPARE(contentsOf(neighboursCache), "weights");
    }

    void aRestoredCopyIsNamedAndLeftAlone() {
        const auto project = toyProject({8}, 8);
        const QString restored = restore(project->path(), backUp(*project));
        QCOMPARE(named(erased(*project, {.posts = {"p0"}}), "copies"), QStringList{restored});
        QCOMPARE(db::countPosts(Project(restored).file()), 8);
    }

    void restoringAfterAnErasureKeepsTheOriginalsCache() {
        const auto project = toyProject({8}, 8);
        const Backup backup = backUp(*project);
        erased(*project, {.posts = {"p0"}});
        overwrite(cacheFolder(*project) + "/kept", "weights");
        runMaintenance(Project(restore(project->path(), backup)));
        QCOMPARE(contentsOf(cacheFolder(*project) + "/kept"), "weights");
    }

    void aCacheFollowsItsFileAndIsNoOtherCopys() {
        auto project = toyProject({8});
        const QString path = project->path();
        project.reset();
        oldCacheOf(path, "replies");
        const QString folder = cacheFolder(Project(path));
        QCOMPARE(contentsOf(folder + "/kept"), "replies");
        QVERIFY(QFile::rename(path, path + "2") && QFile::copy(path + "2", path));
        QCOMPARE(cacheFolder(Project(path + "2")), folder);
        QCOMPARE_NE(cacheFolder(Project(path)), folder);
    }
};

QTEST_GUILESS_MAIN(ErasureTest)
#include "erasure_test.moc"
