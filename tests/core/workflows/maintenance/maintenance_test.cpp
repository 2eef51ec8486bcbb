#include <QDirIterator>

#include <sys/wait.h>
#include <unistd.h>

#include "core/project/status.h"
#include "core/project/votes.h"
#include "core/workflows/annotation/controller.h"
#include "core/workflows/browsing/search.h"
#include "core/workflows/maintenance/backups.h"
#include "core/workflows/maintenance/erasure.h"
#include "core/workflows/maintenance/routine.h"
#include "db/storage_error.h"
#include "support/disks.h"
#include "support/projects.h"

using namespace crivo;
using namespace crivo::test;
using namespace std::chrono_literals;

namespace {

struct Saved {
    PostKey post{};
    int label = 0;
};

/// Labels until it is killed, and reports each label once the desk has moved on from it.
[[noreturn]] void labelForEver(const QString& path, int reports) {
    Project project(path);
    AnnotationController controller(project, leadOf(project), getpid());
    controller.resume();
    for (int turn = 0;; ++turn) {
        const Saved saved{controller.item().value().post.key, turn % 2};
        controller.choose(0, saved.label);
        if (write(reports, &saved, sizeof saved) < 0)
            _exit(1);
    }
}

/// Runs `work` in a child that file permissions bind, which they do not for root, and gives what it returns.
QString asOrdinaryUser(const std::function<QString()>& work) {
    QFile said(freshPath("said"));
    if (!said.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        qFatal("Could not make a file");
    if (const pid_t child = fork(); child != 0) {
        waitpid(child, nullptr, 0);
        return contentsOf(said.fileName());
    }
    constexpr uid_t nobody = 65534;
    if (getuid() != 0 || setuid(nobody) == 0)
        said.write(failureOf([&] { throw Error(work()); }).toUtf8());
    _exit(0);
}

/// The files of the sandbox, caches and backups included, that hold some text.
QStringList filesWith(const QByteArray& text) {
    QStringList found;
    for (QDirIterator files(sandbox.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); files.hasNext();)
        if (const QString path = files.next(); !path.endsWith(".csv") && contentsOf(path).contains(text))
            found << path;
    return found;
}

} // namespace

class SafekeepingTest : public QObject {
    Q_OBJECT

private slots:
    void noAcknowledgedLabelIsLostIn200Kills() {
        const QString path = toyProject({20'000})->path();
        std::mt19937 random(7); // NOLINT(bugprone-random-generator-seed): the same moments every time
        std::map<PostKey, int> acknowledged;
        for (int round = 0; round < 200; ++round) {
            std::array<int, 2> ends{};
            QCOMPARE(pipe(ends.data()), 0);
            const pid_t child = fork();
            if (child == 0)
                labelForEver(path, ends[1]);
            close(ends[1]);
            Saved saved;
            for (bool killed = false; read(ends[0], &saved, sizeof saved) == sizeof saved; killed = true) {
                acknowledged[saved.post] = saved.label;
                if (!killed) {
                    usleep(random() % 2000);
                    kill(child, SIGKILL);
                }
            }
            close(ends[0]);
            int ending = 0;
            waitpid(child, &ending, 0);
            QVERIFY(WIFSIGNALED(ending) && WTERMSIG(ending) == SIGKILL);
        }

        for (const char* variable : {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"})
            QDir(qEnvironmentVariable(variable)).removeRecursively();
        const Project project(path);
        checkProject(project);
        QCOMPARE_GE(acknowledged.size(), 200U);
        for (const auto& [post, label] : acknowledged)
            QCOMPARE(readVotes(project, post).votes[0].at(0).choice, Choice{label});
    }

    void anEmptiedOrGarbledCacheIsRebuilt() {
        const auto project = toyProject({}, 8);
        const auto found = searchPosts(*project, "vermin");
        QVERIFY(!found->empty());
        for (const QByteArray& bytes : {QByteArray(), QByteArray(9000, 'x')}) {
            for (QDirIterator files(qEnvironmentVariable("XDG_CACHE_HOME"), QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();)
                overwrite(files.next(), bytes);
            QCOMPARE(searchPosts(*project, "vermin"), found);
        }
    }

    void aReadOnlyProjectCanBeReadAndRefusesLabels() {
        const QString path = toyProject({}, 8)->path();
        QFile::setPermissions(path, QFile::ReadOwner | QFile::ReadGroup | QFile::ReadOther);
        for (const QString& folder : {sandbox.path(), QFileInfo(path).path()})
            QFile::setPermissions(folder, QFile::permissions(folder) | QFile::ExeGroup | QFile::ExeOther);
        const QString outcome = asOrdinaryUser([&] {
            Project project(path);
            AnnotationController controller(project, leadOf(project), 1);
            return QString("%1 labelled. %2").arg(status(project).labelled).arg(failureOf([&] {
                controller.resume();
            }));
        });
        VERIFY_HAS(outcome, "8 labelled.");
        VERIFY_HAS(outcome, "read-only");
        QCOMPARE(QFileInfo(path).dir().entryList(QDir::Files), {"study.crivo"});
    }

    void aBackupIsDueOnlyAfterNewWork() {
        const auto project = toyProject();
        QVERIFY(!isBackupDue(*project, 0s));
        importLabels(*project, "ana", "p0,yes\n");
        runMaintenance(*project);
        QCOMPARE(backupsOf(*project).size(), 1U);
        QVERIFY(!isBackupDue(*project, 0s));
        importLabels(*project, "ana", "p1,no\n");
        QVERIFY(isBackupDue(*project, 0s));
        QVERIFY(!isBackupDue(*project, 1h));
    }

    void aFullDiskLeavesNoHalfBackup() {
        const auto project = toyProject({}, 8);
        const QString failure = failureOf([&] {
            const FullDisk full;
            backUp(*project);
        });
        VERIFY_HAS(failure, "room");
        QVERIFY(QDir(project->path() + ".backups").isEmpty());
    }

    void damageIsNeverBackedUpAndTheLastGoodBackupIsRestored() {
        auto project = toyProject({2000}, 10);
        const QString path = project->path();
        backUp(*project);
        importLabels(*project, "ben", "p0,no\np50,no\n");
        const QByteArray labels = exported(*project, "annotations");
        backUp(*project);
        damagePageWith(backUp(*project).path, "plague");
        project.reset();
        damagePageWith(path, "plague");
        const QByteArray damaged = contentsOf(path);

        QVERIFY_THROWS_EXCEPTION(db::Damaged, backUp(Project(path)));
        Project restored(restore(path, lastGoodBackup(path).value()));
        QCOMPARE(exported(restored, "annotations"), labels);
        QCOMPARE(contentsOf(path), damaged);
        VERIFY_HAS(failureOf([&] { restore(path, *lastGoodBackup(path), path); }), "a name that no file has");
    }

    void aNewProjectAtAnOldPathLeavesTheOldBackupsAlone() {
        auto project = toyProject({}, 8);
        const Backup old = backUp(*project);
        const QString path = project->path();
        project.reset();
        QFile::remove(path);
        project = Project::create(path, loadScheme("binary"), "lia");
        importCsv(*project, "id,text\np0,another post\n");
        erase(*project, leadOf(*project), {.posts = {"p0"}});
        QVERIFY(backupsOf(*project).empty());
        QCOMPARE(status(Project(old.path)).posts, 200);
    }

    void anErasureLeavesNoTrace() {
        const auto project = toyProject({500}, 8);
        const QByteArray file =
            "id,text,author,place\nx1,zyxwv first,quiqui,qqtown\nx2,zyxwv second,quiqui,qqtown\nx3,kept,other,\n";
        importCsv(*project, file);
        AnnotationController controller(*project, leadOf(*project), 1);
        controller.open(searchPosts(*project, "zyxwv")->at(0));
        controller.setNote("says zyxwv");
        controller.setNote("still says zyxwv");
        controller.choose(0, 1);
        const Backup backup = backUp(*project);
        QCOMPARE_GE(filesWith("zyxwv").size(), 3);

        VERIFY_HAS(failureOf([&] { erase(*project, enrol(*project, "ana"), {.author = "quiqui"}); }), "Only a lead");
        const ErasureReach reach = erase(*project, leadOf(*project), {.author = "quiqui"});
        QCOMPARE(reach.posts, 2);
        QCOMPARE(reach.labelled, 1);
        for (const char* trace : {"zyxwv", "quiqui", "qqtown"})
            QCOMPARE(filesWith(trace), QStringList());
        QCOMPARE(status(Project(restore(project->path(), backup))).posts, 501);

        const ImportSummary again = importCsv(*project, file + "x4,a later post,quiqui,\n");
        QCOMPARE(again.postsAdded, 0);
        QCOMPARE(again.skipped.begin()->second, 3);
    }

    void anInterruptedErasureIsFinishedLater() {
        const auto project = toyProject({}, 8);
        importCsv(*project, "id,text\nx,wvxyz\n");
        backUp(*project);
        project->record(leadOf(*project), db::Erase{{"x"}});
        QVERIFY(hasUnfinishedErasures(*project));
        runMaintenance(*project);
        QVERIFY(!hasUnfinishedErasures(*project));
        QCOMPARE(filesWith("wvxyz"), QStringList());
    }
};

QTEST_GUILESS_MAIN(SafekeepingTest)
#include "maintenance_test.moc"
