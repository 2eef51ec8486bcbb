#include <QFileDialog>

#include "core/project/status.h"
#include "core/workspace/loops.h"
#include "db/sqlite.h"
#include "support/training.h"
#include "support/windows.h"
#include "ui/widgets/banner.h"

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
        const db::Connection other(path, db::Access::Write);
        other.script("BEGIN IMMEDIATE");
        QTimer watch;
        connect(&watch, &QTimer::timeout, this, [&] {
            if (QApplication::activeModalWidget() && other.inTransaction())
                other.script("COMMIT");
        });
        watch.start(10);
        label(1);
        QCOMPARE(labelledOnDisk(path), 2);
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
