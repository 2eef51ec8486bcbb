#include "core/workflows/sharing/sharing.h"

#include <QLineEdit>

#include "core/project/status.h"
#include "db/change_log.h"
#include "support/windows.h"
#include "ui/widgets/banner.h"

using namespace crivo;
using namespace crivo::test;

class SharingTest : public QObject {
    Q_OBJECT

    static QString statusOf(const Window& window) { return find<QLabel>(window, "status")->text(); }

    static void answer(QDialog& dialog, const QString& text) {
        dialog.findChild<QLineEdit*>()->setText(text);
        dialog.accept();
    }

    /// Picks the entry of the menu of people that has these words, if there is one.
    static bool choosePerson(const Window& window, const QString& words) {
        QMenu* menu = find<QPushButton>(window, "person")->menu();
        emit menu->aboutToShow();
        for (QAction* action : menu->actions()) {
            if (action->text().remove('&').contains(words)) {
                action->trigger();
                return true;
            }
        }
        return false;
    }

private slots:
    void aLeadSharesAndAnAnnotatorJoinsInOneStep() {
        const QString folder = freshPath("team");
        const auto lead = toyProject();
        {
            const Window window(lead->path());
            window.goTo("sharing");
            find<QLineEdit>(window, "place")->setText(folder);
            QTest::keyClick(find<QLineEdit>(window, "place"), Qt::Key_Return);
            QTRY_VERIFY(statusOf(window).contains("synced at"));
        }
        {
            Window window;
            onDialog([&](QDialog& dialog) {
                find<QLineEdit>(dialog, "name")->setText("ana");
                auto* path = find<QLineEdit>(dialog, "path");
                path->setText(freshPath("ana.crivo"));
                path->setModified(true);
                find<QLineEdit>(dialog, "place")->setText(freshPath("elsewhere"));
                click(dialog, "accept");
                VERIFY_HAS(find<ui::Banner>(dialog, "joinProblem")->text(), "holds no project");
                find<QLineEdit>(dialog, "place")->setText(folder);
                click(dialog, "accept");
            });
            click(window, "join");
            QTRY_VERIFY(window.workspace());
            QCOMPARE(window.workspace()->member().name, "ana");
            QTRY_VERIFY_WITH_TIMEOUT(statusOf(window).contains("synced at"), 30'000);
            QVERIFY(!window.findChild<QWidget*>("agreementSection")->isVisible());
            window.activateWindow(); // No window manager does so after the dialog.
            QTRY_VERIFY(QApplication::focusWidget());
            press(Qt::Key_1);
            QCOMPARE(status(window.workspace()->project()).labelled, 1);
        }
        // Ana's label went as her window closed, and comes in as the lead's opens.
        const Window window(lead->path());
        QTRY_VERIFY_WITH_TIMEOUT(statusOf(window).contains("synced at"), 30'000);
        window.goTo("sharing");
        QCOMPARE(find<QTableWidget>(window, "copies")->rowCount(), 2);
        QTRY_VERIFY_WITH_TIMEOUT(statusOf(window).contains("1 of 200 labelled"), 30'000);
        click(window, "stop");
        QVERIFY(!rememberedAddress(*lead));
        QVERIFY(!statusOf(window).contains("synced"));
    }

    void aCopiedFileAsksWhoIsUsingIt() {
        const QString path = freshPath("copied.crivo");
        const auto lead = toyProject();
        syncProject(*lead, TeamAddress(freshPath("team")));
        lead->file().query("VACUUM INTO ?", path.toStdString()).next();

        bool asked = false;
        onDialog([&](QDialog& dialog) {
            asked = true;
            dialog.reject();
        });
        Window window(path);
        QTRY_VERIFY(asked);
        Project& project = window.workspace()->project();
        window.goTo("label");
        QTest::keyClick(find<QWidget>(window, "label"), Qt::Key_1);
        QCOMPARE(status(project).labelled, 0);

        onDialog([&](QDialog& dialog) { answer(dialog, "ana"); });
        choosePerson(window, "Say who");
        QCOMPARE(window.workspace()->member().name, "ana");
        QTRY_VERIFY(db::lastChange(project.file()) > db::ChangeKey{static_cast<int>(db::lastChange(lead->file())) + 1});
        QTest::keyClick(find<QWidget>(window, "label"), Qt::Key_1);
        QCOMPARE(status(project).members.back().labelled, 1);

        // The lead's name is not on offer, and typing it needs a second step that Enter does not take.
        onDialog([&](QDialog& name) {
            onDialog([&](QDialog& samePerson) {
                onDialog([](QDialog& again) { again.reject(); });
                click(samePerson, "accept");
            });
            answer(name, "LIA");
        });
        QVERIFY(!choosePerson(window, "lia"));
        QVERIFY(choosePerson(window, "Hand this copy over"));
        QCOMPARE(window.workspace()->member().name, "ana");
    }

    void aRenamedProjectOpensForWhoeverUsedItLast() {
        const QString path = toyProject()->path();
        {
            const Window window(path);
            window.workspace()->switchTo(enrol(window.workspace()->project(), "ana"));
        }
        const QString renamed = freshPath("renamed.crivo");
        QVERIFY(QFile::rename(path, renamed));
        const Window window(renamed);
        QCOMPARE(window.workspace()->member().name, "ana");
    }

    void aMistypedFolderStartsNoTeam() {
        const auto lead = toyProject();
        syncProject(*lead, TeamAddress(freshPath("team")));
        const Window window(lead->path());
        window.goTo("sharing");
        QTRY_VERIFY(statusOf(window).contains("synced at"));
        const QString other = freshPath("teem");
        for (const int row : {0, 1}) {
            find<QLineEdit>(window, "place")->setText(other);
            onDialog([row](QDialog& dialog) {
                dialog.findChild<QListWidget*>()->setCurrentRow(row);
                dialog.accept();
            });
            click(window, "sync");
            QCOMPARE(QFile::exists(other), row == 1);
            QCOMPARE(rememberedAddress(*lead)->shown() == other, row == 1);
        }
    }

    void aFolderThatIsGoneShowsAsOfflineAndIsNotMadeAgain() {
        const QString folder = freshPath("team");
        const auto lead = toyProject();
        syncProject(*lead, TeamAddress(folder));
        QVERIFY(QDir(folder).removeRecursively());
        const Window window(lead->path());
        QTRY_VERIFY_WITH_TIMEOUT(statusOf(window).contains("offline"), 30'000);
        window.goTo("sharing");
        VERIFY_HAS(find<ui::Banner>(window, "problems")->text(), "drive is connected");
        QVERIFY(!QFile::exists(folder));
    }

    void aLargeUpdateComesBehindAProgressDialog() {
        const TeamAddress folder(freshPath("team"));
        const auto lead = newProject();
        syncProject(*lead, folder);
        const QString path = freshPath("ana.crivo");
        SyncReport report;
        auto ana = joinTeam(folder, path, {"ana"}, report);
        importCsv(*lead, ToyPosts{.count = 10'500}.csv());
        syncProject(*lead, folder);
        QVERIFY(syncProject(*ana, folder, {.inBackground = true}).putOff);
        ana.reset();
        const Window window(path);
        QTRY_COMPARE_WITH_TIMEOUT(status(window.workspace()->project()).posts, 10'500, 60'000);
        QTRY_VERIFY(statusOf(window).contains("synced at"));
    }
};

QTEST_MAIN(SharingTest)
#include "sharing_test.moc"
