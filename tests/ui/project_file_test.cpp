#include <QFileDialog>

#include "core/project/status.h"
#include "core/workflows/maintenance/backups.h"
#include "core/workflows/maintenance/routine.h"
#include "core/workspace/loops.h"
#include "db/sqlite.h"
#include "support/training.h"
#include "support/windows.h"
#include "ui/page.h"

using namespace crivo;
using namespace crivo::test;

namespace {

void label(int posts) {
    for (int post = 0; post < posts; ++post)
        press(Qt::Key_1);
}

/// What a crash would leave, as another program sees it.
int labelledOnDisk(const QString& path) {
    return QJsonDocument::fromJson(runCrivo({"status", path, "--json"}).out)["labelled"].toInt();
}

/// Another program's write, which lasts until the window shows that it is waiting.
class LongWrite {
public:
    explicit LongWrite(const QString& path) : other_(path, db::Access::Write) {
        other_.script("BEGIN IMMEDIATE");
        watch_.callOnTimeout([this] {
            if (QApplication::activeModalWidget())
                end();
        });
        watch_.start(10);
    }

    void end() const {
        if (other_.inTransaction())
            other_.script("COMMIT");
    }

private:
    db::Connection other_;
    QTimer watch_;
};

} // namespace

class ProjectFileTest : public QObject {
    Q_OBJECT

private slots:
    void aFileDialogInTheProjectsFolderCostsNoLabel() {
        const QString path = toyProject()->path();
        Window window(path);
        label(3);

        QFileDialog dialog(&window, {}, QFileInfo(path).path());
        dialog.setOption(QFileDialog::DontUseNativeDialog);
        dialog.show();
        QTRY_VERIFY(dialog.findChild<QListView*>("listView")->indexAt({20, 5}).isValid());
        dialog.grab(); // Drawing an icon reads the file, to learn its type.
        dialog.reject();
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));

        QCOMPARE(labelledOnDisk(path), 3);
        label(10);
        QCOMPARE(labelledOnDisk(path), 13);
    }

    void readingTheProjectsFilesCostsNoLabel() {
        const auto project = toyProject({}, 3);
        for (const char* suffix : {"", "-wal", "-shm"})
            contentsOf(project->path() + suffix);

        QCOMPARE(labelledOnDisk(project->path()), 3);
        QVERIFY(QFile::exists(project->path() + "-wal"));
        importLabels(*project, "ana", ToyPosts().labels(3, 13));
        QCOMPARE(labelledOnDisk(project->path()), 13);
    }

    void theWindowFollowsARenamedFile() {
        const QString path = toyProject()->path();
        const QString renamed = QFileInfo(path).dir().filePath("final.crivo");
        Window window(path);
        window.workspace()->switchTo(enrol(window.workspace()->project(), "ana"));
        label(5);
        QVERIFY(QFile::rename(path, renamed));
        QTest::keyPress(QApplication::focusWidget(), Qt::Key_1); // It is refused.
        QTRY_COMPARE(window.workspace()->project().path(), renamed);
        VERIFY_HAS(find<ui::Banner>(window, "banner")->text(), "was moved to");
        QCOMPARE(window.workspace()->member().name, "ana");
        label(4);
        QCOMPARE(labelledOnDisk(renamed), 9);
        QCOMPARE(QFileInfo(path).dir().entryList({"study*"}), QStringList());
    }

    void theWindowFollowsARenamedFolderAndStaysHidden() {
        const QString path = toyProject()->path();
        const QString folder = QFileInfo(path).path();
        Window window(path);
        label(2);
        QTest::keyClick(window.windowHandle(), Qt::Key_F12);
        QVERIFY(QDir().rename(folder, folder + "-final"));
        window.workspace()->checkFile();
        QTRY_VERIFY(!window.workspace() || window.workspace()->project().path() != path);
        QVERIFY(window.workspace());
        QVERIFY(window.findChild<QWidget*>("curtain")->isVisible());
        QTest::keyClick(window.windowHandle(), Qt::Key_F12);
        find<QWidget>(window, "post");
        label(3);
        QCOMPARE(labelledOnDisk(folder + "-final/study.crivo"), 5);
    }

    void backupsFollowAFileThatWasRenamedWhileClosed() {
        const QString path = toyProject({}, 3)->path();
        const QDir folder = QFileInfo(path).dir();
        const QString backup = QFileInfo(backUp(Project(path)).path).fileName();
        QVERIFY(QFile::copy(path, folder.filePath("copy.crivo")));
        QVERIFY(QFile::rename(path, folder.filePath("final.crivo")));

        runMaintenance(Project(folder.filePath("copy.crivo")));
        QCOMPARE(findBackups(path).size(), 1); // A copy does not take them.
        runMaintenance(Project(folder.filePath("final.crivo")));
        QVERIFY(folder.exists("final.crivo.backups/" + backup));
        QVERIFY(!folder.exists("study.crivo.backups"));
    }

    void aFileThatIsReplacedIsSavedAndTheNewOneOpens() {
        const QString path = toyProject()->path();
        const QString other = toyProject({}, 50)->path();
        Window window(path);
        label(5);
        std::filesystem::rename(other.toStdString(), path.toStdString());
        QTRY_COMPARE(status(window.workspace()->project()).labelled, 50);
        VERIFY_HAS(find<ui::Banner>(window, "banner")->text(), "study recovered.crivo");
        QCOMPARE(labelledOnDisk(QFileInfo(path).dir().filePath("study recovered.crivo")), 5);
    }

    void aKeyPressWaitsForALongWrite() {
        const QString path = toyProject()->path();
        Window window(path);
        label(1);
        const LongWrite write(path);
        label(1);
        QCOMPARE(labelledOnDisk(path), 2);
    }

    void aNoteWaitsForALongWrite() {
        const QString path = toyProject({}, 60)->path();
        Window window(path);
        find<QWidget>(window, "post");
        press(Qt::Key_F2);
        QTest::keyClicks(QApplication::focusWidget(), "irony");
        const LongWrite write(path);
        press(Qt::Key_Return);
        VERIFY_HAS(exported(window.workspace()->project(), "notes"), "irony");
        QVERIFY(!find<QLineEdit>(window, "note")->hasFocus());
        QVERIFY(!window.findChild<ui::Page*>("label")->banner()->isVisible());
        QCOMPARE(labelledOnDisk(path), 60); // That Enter did not accept a suggestion.
    }

    void aRulingWaitsForALongWrite() {
        const auto project = toyProject();
        importLabels(*project, "ana", "p0,yes\n");
        importLabels(*project, "bo", "p0,no\n");
        Window window(project->path());
        window.goTo("disputes");
        find<QWidget>(window, "hate:yes");
        const LongWrite write(project->path());
        press(Qt::Key_2);
        VERIFY_HAS(exported(window.workspace()->project()), "yes,adjudicated");
    }

    void anyOtherWriteWaitsForALongWrite() {
        Window window(toyProject()->path());
        window.goTo("team");
        auto* overlap = find<QSpinBox>(window, "overlap");
        const LongWrite write(window.workspace()->project().path());
        overlap->setValue(3);
        QCOMPARE(window.workspace()->project().settings().overlap, 3);
    }

    void theNextPersonDoesNotSeeTheLastOnesPostDuringALongWrite() {
        Window window(toyProject({}, 3)->path());
        const auto* post = find<QWidget>(window, "post");
        const LongWrite write(window.workspace()->project().path());
        window.workspace()->switchTo(enrol(window.workspace()->project(), "ana"));
        QVERIFY(!post->isVisible());
        write.end();
        QTRY_VERIFY(post->isVisible());
    }

    void changingTheTextSizeDoesNotStopTraining() {
        Window window(toyProject({}, 60)->path());
        trainQuickly(window.workspace()->project());
        DeepLoop& deep = window.workspace()->loops().deep;
        const QSignalSpy finished(&deep, &DeepLoop::finished);
        deep.train();
        for (const QKeySequence& keys : {QKeySequence(QKeySequence::ZoomIn), QKeySequence(Qt::CTRL | Qt::Key_0)})
            for (QAction* action : window.findChildren<QAction*>())
                if (action->shortcut() == keys) {
                    action->trigger();
                    break;
                }
        QTRY_COMPARE(finished.size(), 1);
    }

    void theLastConnectionStillRemovesTheLog() {
        auto first = toyProject({}, 3);
        const QString path = first->path();
        auto second = std::make_unique<Project>(path);
        first.reset();
        QVERIFY(QFile::exists(path + "-wal"));
        second.reset();
        QVERIFY(!QFile::exists(path + "-wal"));
    }
};

QTEST_MAIN(ProjectFileTest)
#include "project_file_test.moc"
