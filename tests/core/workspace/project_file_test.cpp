#include <QDirIterator>
#include <QtEndian>
#include <future>

#include <sys/wait.h>
#include <unistd.h>

#include "core/project/status.h"
#include "core/workflows/maintenance/backups.h"
#include "core/workflows/pool/lexicons.h"
#include "core/workspace/loops.h"
#include "db/backups.h"
#include "db/storage_error.h"
#include "support/disks.h"
#include "support/training.h"

using namespace crivo;
using namespace crivo::test;
using namespace std::chrono_literals;

namespace {

std::int64_t labelledIn(const QString& path) {
    return status(Project(path)).labelled;
}

/// In a copy of the project file alone, as someone would take it away on a stick.
std::int64_t labelledInCopyOf(const QString& path) {
    try {
        return labelledIn(freshFile("copy.crivo", contentsOf(path)));
    } catch (const db::Damaged&) {
        return -1; // It was copied during a checkpoint.
    }
}

void label(Project& project, int from, int to) {
    importLabels(project, "ana", ToyPosts().labels(from, to));
}

/// A project that nobody has open.
QString closedProject(int labelled) {
    return toyProject({}, labelled)->path();
}

/// Leaves the labels in the write-ahead log.
void labelAndCrash(const QString& path, int from, int to) {
    const pid_t child = fork();
    if (child == 0) {
        Project project(path);
        label(project, from, to);
        raise(SIGKILL);
    }
    waitpid(child, nullptr, 0);
}

void renameOver(const QString& from, const QString& to) {
    std::filesystem::rename(from.toStdString(), to.toStdString());
}

QString beside(const QString& path, const QString& name) {
    return QFileInfo(path).dir().filePath(name);
}

QStringList logsBeside(const QString& path) {
    return QFileInfo(path).dir().entryList({"*-wal", "*-shm"}, QDir::Files);
}

} // namespace

class ProjectFileTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QTest::defaultTryTimeout = 60s; }

    void aCrashAndARenameStrandNothing() {
        const QString path = closedProject(5);
        const QString other = beside(path, "other.crivo");
        renameOver(closedProject(1), other);
        labelAndCrash(path, 5, 20);
        renameOver(path, beside(path, "final.crivo"));

        QCOMPARE(labelledIn(other), 1);
        QCOMPARE(labelledIn(beside(path, "final.crivo")), 20);
        QCOMPARE(logsBeside(path), QStringList());
    }

    void aCrashDuringACheckpointAndARenameStrandNothing() {
        const QString path = closedProject(5);
        labelAndCrash(path, 5, 60);
        // Spoil each page that the log would replace, as a checkpoint that is cut short may.
        constexpr qsizetype page = 4096;
        const QByteArray log = contentsOf(path + "-wal");
        QByteArray torn = contentsOf(path);
        for (qsizetype frame = 32; frame < log.size(); frame += 24 + page)
            if (const qsizetype at = (qFromBigEndian<qint32>(log.data() + frame) - 1) * page;
                at > 0 && at < torn.size())
                torn.replace(at, page, QByteArray(page, 'x'));
        overwrite(path, torn);
        const QString notes = beside(path, "notes.crivo");
        overwrite(notes, QByteArray(9000, 'n'));
        renameOver(path, beside(path, "final.crivo"));

        VERIFY_HAS(failureOf([&] { labelledIn(notes); }), "not a Crivo project");
        QCOMPARE(labelledIn(beside(path, "final.crivo")), 60);
        checkProject(Project(beside(path, "final.crivo")));
    }

    void aFilePutInPlaceAfterACrashDoesNotAdoptTheLog_data() {
        QTest::addColumn<QString>("source");
        for (const char* source : {"backup", "earlier copy", "another project", "restored", "new"})
            QTest::newRow(source) << source;
    }

    void aFilePutInPlaceAfterACrashDoesNotAdoptTheLog() {
        QFETCH(QString, source);
        const QString path = closedProject(5);
        const QByteArray earlier = contentsOf(path);
        const Backup backup = backUp(Project(path));
        label(*std::make_unique<Project>(path), 5, 150);
        labelAndCrash(path, 150, 160);

        QFile::remove(path);
        if (source == "restored")
            restore(path, backup, path);
        else if (source == "new")
            importCsv(*Project::create(path, loadScheme("binary"), "lia"), "id,text\np1,one\n");
        else if (source == "another project")
            overwrite(path, contentsOf(closedProject(5)));
        else
            overwrite(path, source == "backup" ? contentsOf(backup.path) : earlier);

        QCOMPARE(labelledIn(path), source == "new" ? 0 : 5);
        checkProject(Project(path));
        QCOMPARE(db::backupFolder(path).entryList({"*.stale-log"}).size(), 1);
    }

    void aMovedFileTakesNoMoreLabelsAndLosesNone() {
        auto project = toyProject({}, 5);
        const QString path = project->path();
        const QString moved = freshPath("elsewhere.crivo");
        renameOver(path, moved);
        VERIFY_HAS(failureOf([&] { label(*project, 5, 9); }), "was moved to");
        VERIFY_HAS(failureOf([&] { Project::create(path, loadScheme("binary"), "lia"); }), "still open");

        auto reader = std::async([&] { return labelledIn(moved); });
        QCOMPARE(reader.wait_for(100ms), std::future_status::timeout);
        project.reset();
        QCOMPARE(reader.get(), 5);
        QCOMPARE(logsBeside(path), QStringList());
    }

    void theFileAloneIsWholeWhileIdle() {
        Workspace workspace(closedProject(0));
        workspace.startLoops();
        const QString path = workspace.project().path();
        label(workspace.project(), 0, 7);
        QTRY_COMPARE(labelledInCopyOf(path), 7);

        {
            Project reader(path, Project::Mode::Read);
            reader.read([&] {
                label(workspace.project(), 7, 9);
                QTest::qWait(500);
            });
        }
        QTRY_COMPARE(labelledInCopyOf(path), 9);
    }

    void theFileAloneIsWholeAfterACommandThoughOthersHaveItOpen() {
        const auto project = toyProject();
        const QString labels = freshFile("labels.csv", "id,label\n" + ToyPosts().labels(0, 30));
        QCOMPARE(runCrivo({"import", project->path(), labels, "--label", "hate=label", "--annotator", "ana"}).status,
                 0);
        QCOMPARE(labelledInCopyOf(project->path()), 30);
    }

    void theFileAloneIsWholeAfterASignal_data() {
        QTest::addColumn<int>("signal");
        QTest::addColumn<bool>("window");
        QTest::newRow("the window, at logout") << SIGHUP << true;
        QTest::newRow("the window") << SIGTERM << true;
        QTest::newRow("a command") << SIGTERM << false;
    }

    void theFileAloneIsWholeAfterASignal() {
        QFETCH(int, signal);
        QFETCH(bool, window);
        const auto project = toyProject();
        const QString path = project->path();
        QProcess program;
        if (window) {
            program.start(crivoProgram(), {path});
            QTRY_VERIFY(QFile::exists(path + ".lock"));
            label(*project, 0, 40);
            kill(static_cast<pid_t>(program.processId()), signal);
            QVERIFY(program.waitForFinished(-1));
        } else {
            label(*project, 0, 40);
            project->write([&] {
                program.start(crivoProgram(), {"next", path, "--annotator", "ben"});
                program.setReadChannel(QProcess::StandardError);
                QTRY_VERIFY(program.peek(999).contains("Waiting for another program"));
                kill(static_cast<pid_t>(program.processId()), signal);
                QVERIFY(program.waitForFinished(-1));
            });
        }
        QCOMPARE(labelledInCopyOf(path), 40);
    }

    void aDeletedFileIsSavedUnderANewName() {
        Workspace workspace(closedProject(0));
        workspace.startLoops();
        const QString path = workspace.project().path();
        label(workspace.project(), 0, 7);
        QFile::remove(path);
        QTRY_VERIFY(workspace.relocation());
        QCOMPARE(workspace.relocation()->path, "");
        QCOMPARE(labelledIn(beside(path, "study recovered.crivo")), 7);
    }

    void aFileThatIsCopiedOverIsNotWrittenTo() {
        const QString path = closedProject(3);
        const QByteArray earlier = contentsOf(path);
        {
            Workspace workspace(path);
            workspace.startLoops();
            label(workspace.project(), 3, 7);
            QTRY_COMPARE(QFileInfo(path + "-wal").size(), 0);
            overwrite(path, earlier);
            VERIFY_HAS(failureOf([&] { label(workspace.project(), 7, 9); }), "copied over");
        }
        QCOMPARE(labelledIn(path), 3);
        checkProject(Project(path));
    }

    void aDocumentOfALaterFormatIsNotMisread() {
        const auto project = newProject();
        const db::StoreDocument later{std::string(lexiconCollection), "slurs", R"({"format version": 2})"};
        project->record(leadOf(*project), later);
        VERIFY_HAS(failureOf([&] { readLexicons(*project); }), "newer Crivo");
    }

    void onAFullDiskAProjectCanBeRead() {
        const QString path = closedProject(8);
        std::optional<Project> project;
        {
            const FullDisk full;
            project.emplace(path);
        }
        QCOMPARE(exported(*project).count('\n'), 9);
        VERIFY_HAS(failureOf([&] { label(*project, 8, 9); }), "Free some space");
    }

    void backupsAreChosenByWhatTheyHold() {
        const auto project = toyProject({}, 5);
        db::backUp(project->file(), QDateTime::currentDateTimeUtc().addYears(1));
        label(*project, 5, 50);
        db::backUp(project->file(), QDateTime::currentDateTimeUtc().addYears(-30));
        QVERIFY(!isBackupDue(*project, 0s));
        QCOMPARE(labelledIn(restore(project->path(), lastGoodBackup(project->path()).value())), 50);
    }

    void aBackupWithWorkThatTheProjectLacksIsNeverPruned() {
        const QString path = closedProject(5);
        const QByteArray earlier = contentsOf(path);
        std::vector<Backup> lost;
        for (int post = 5; post < 8; ++post) {
            Project project(path);
            label(project, post, post + 1);
            lost.push_back(backUp(project));
        }
        overwrite(path, earlier);
        Project project(path);
        for (int post = 100; post < 130; ++post) {
            label(project, post, post + 1);
            backUp(project);
        }
        QCOMPARE_LT(backupsOf(project).size(), 20U);
        for (const Backup& backup : lost)
            QVERIFY(QFile::exists(backup.path));
    }

    void aTrainingWaitsForItsTurnToWrite() {
        Workspace workspace(closedProject(60));
        trainQuickly(workspace.project());
        workspace.startLoops();
        DeepLoop& deep = workspace.loops().deep;
        QSignalSpy finished(&deep, &DeepLoop::finished);
        Project importer(workspace.project().path());
        importer.write([&] {
            deep.train();
            QTRY_VERIFY(QDirIterator(sandbox.path(), {"votes"}, QDir::Files, QDirIterator::Subdirectories).hasNext());
            QTest::qWait(7s); // Longer than SQLite is usually told to wait.
        });
        QTRY_VERIFY(!deep.busy());
        QCOMPARE(deep.failure(), "");
        QCOMPARE(finished.size(), 1);
    }
};

QTEST_GUILESS_MAIN(ProjectFileTest)
#include "project_file_test.moc"
