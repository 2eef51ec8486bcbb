#include <QFileDialog>

#include "support/windows.h"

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

class FileLocksTest : public QObject {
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

QTEST_MAIN(FileLocksTest)
#include "file_locks_test.moc"
