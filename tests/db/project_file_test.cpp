#include "db/project_file.h"

#include <rapidcheck.h>

#include "db/backups.h"
#include "db/change_log.h"
#include "db/network_drive.h"
#include "db/posts.h"
#include "db/settings.h"
#include "support/disks.h"

using namespace crivo::db;
using namespace crivo::test;

namespace {

QString projectWithSetting() {
    const QString path = freshPath("study.crivo");
    Connection file = openProjectFile(path, Access::Create);
    Transaction transaction(file, Access::Write);
    ChangeLog(file).append({}, Configure{"colour", "teal"});
    transaction.commit();
    return path;
}

/// Today's migrations, and one more.
QString migrationsEndingIn(const QByteArray& sql) {
    const QDir folder = QFileInfo(freshFile("999_next.sql", sql)).dir();
    for (const QFileInfo& step : QDir(":/schema").entryInfoList(QDir::Files))
        overwrite(folder.filePath(step.fileName()), contentsOf(step.filePath()));
    return folder.path();
}

int versionOf(const QString& path) {
    return *Connection(path, Access::Read).value<int>("PRAGMA user_version");
}

} // namespace

class ProjectFileTest : public QObject {
    Q_OBJECT

private slots:
    void writesAreDurableAndChecked() {
        const Connection file = openProjectFile(projectWithSetting(), Access::Write);
        QCOMPARE(file.value<std::string>("PRAGMA journal_mode"), "wal");
        QCOMPARE(file.value<int>("PRAGMA synchronous"), 2);
        QCOMPARE(file.value<int>("PRAGMA foreign_keys"), 1);
    }

    void otherFilesAreRefusedUntouched() {
        const QString database = freshPath("other.sqlite");
        Connection(database, Access::Create).script("CREATE TABLE t (x)");
        for (const QString& path :
             {database, freshFile("notes.crivo", QByteArray(5000, 'n')), freshFile("empty.crivo", "")}) {
            const QByteArray before = contentsOf(path);
            VERIFY_HAS(failureOf([&] { openProjectFile(path, Access::Write); }), "not a Crivo project");
            QCOMPARE(contentsOf(path), before);
        }
    }

    void aNewerFormatIsRefusedUntouched() {
        const QString path = projectWithSetting();
        openProjectFile(path, Access::Write, migrationsEndingIn("CREATE TABLE later (x)"));
        const QByteArray before = contentsOf(path);
        VERIFY_HAS(failureOf([&] { openProjectFile(path, Access::Write); }), "newer Crivo");
        QCOMPARE(contentsOf(path), before);
    }

    void aMigrationComesAfterABackup() {
        const QString path = projectWithSetting();
        const int version = versionOf(path);
        const Connection file =
            openProjectFile(path, Access::Write, migrationsEndingIn("UPDATE settings SET value = 'red'"));
        QCOMPARE(readSetting<std::string>(file, "colour"), "red");
        QCOMPARE(versionOf(path), version + 1);

        const Connection backup(findBackups(path).at(0).path, Access::Read);
        QCOMPARE(readSetting<std::string>(backup, "colour"), "teal");
        QCOMPARE(versionOf(backup.path()), version);
    }

    void aFailedMigrationChangesNothing() {
        const QString path = projectWithSetting();
        const QString migrations = migrationsEndingIn("DELETE FROM settings; SELECT missing FROM nowhere");
        VERIFY_HAS(failureOf([&] { openProjectFile(path, Access::Write, migrations); }), "nowhere");
        QCOMPARE(readSetting<std::string>(openProjectFile(path, Access::Write), "colour"), "teal");
    }

    void aStrangersTriggerNeverRuns() {
        const QString path = projectWithSetting();
        Connection(path, Access::Write)
            .script("CREATE TRIGGER t AFTER INSERT ON changes BEGIN DELETE FROM settings; END");
        Connection file = openProjectFile(path, Access::Write);
        ChangeLog(file).append({}, Configure{"shape", "round"});
        QCOMPARE(readSetting<std::string>(file, "colour"), "teal");
    }

    void oneMachineAtATimeHasAFileOnANetworkDrive() {
        const QString path = projectWithSetting();
        {
            const auto window = claimForMachine(path, "desk");
            const auto command = claimForMachine(path, "desk");
            VERIFY_HAS(failureOf([&] { claimForMachine(path, "laptop"); }), "open on the computer “desk”");
            VERIFY_HAS(failureOf([&] { claimForMachine(path, "laptop"); }), "open on the computer “desk”");
        }
        QVERIFY(claimForMachine(path, "laptop"));
    }

    void backupsThinOutByWhatTheyHold() {
        std::vector<Backup> kept;
        std::int64_t changes = 0;
        for (int count = 0; count < 5000; ++count) {
            kept.insert(kept.begin(), {.path = QString::number(count), .position = {changes += 1 + count % 90}});
            for (const Backup& old : needlessBackups(kept))
                std::erase_if(kept, [&](const Backup& backup) { return backup.path == old.path; });
        }
        QCOMPARE_LE(kept.size(), 40U);
        QCOMPARE(kept[4].path, "4995");
        for (std::int64_t back = 256; 4 * back < changes; back *= 2)
            QVERIFY(std::ranges::any_of(kept, [&](const Backup& backup) {
                return changes - backup.position.key >= back && changes - backup.position.key < 2 * back + 90;
            }));
    }

    void anOlderFormatIsReadWithoutBeingChanged() {
        const QString path = projectWithSetting();
        const QByteArray before = contentsOf(path);
        const QString migrations = migrationsEndingIn("UPDATE settings SET value = 'red'");
        QCOMPARE(readSetting<std::string>(openProjectFile(path, Access::Read, migrations), "colour"), "red");
        {
            const FullDisk full;
            const Connection file = openProjectFile(path, Access::Write, migrations);
            QCOMPARE(readSetting<std::string>(file, "colour"), "red");
            VERIFY_HAS(failureOf([&] { file.script("DELETE FROM settings"); }), "no room");
        }
        QCOMPARE(contentsOf(path), before);
    }

    void anyBytesSurviveAsAPost() {
        Connection file = openProjectFile(projectWithSetting(), Access::Write);
        const Transaction transaction(file, Access::Write);
        int count = 0;
        QVERIFY(rc::check([&](const std::string& text) {
            const std::string id = std::to_string(++count);
            const auto key = addPost(file, lastChange(file), {.id = id, .text = text});
            RC_ASSERT(readPost(file, key.value())->text == text);
        }));
    }
};

QTEST_GUILESS_MAIN(ProjectFileTest)
#include "project_file_test.moc"
