#include "core/project/safekeeping/backups.h"

#include <QDir>

#include "db/answers.h"
#include "db/error.h"
#include "db/project_file.h"

namespace crivo {
namespace {

/// A connection of its own, since a copy cannot be made inside a transaction.
db::Connection reopen(const Project& project, const Progress& progress) {
    db::Connection file = db::openProjectFile(project.path(), db::Access::Write);
    file.stopWhen([&progress] {
        try {
            progress(0);
            return false;
        } catch (const Cancelled&) {
            return true;
        }
    });
    return file;
}

/// Runs `work`. If it fails for having been stopped, that is what is thrown.
template <class Work>
auto stoppably(const Progress& progress, const Work& work) {
    try {
        return work();
    } catch (const db::Error&) {
        progress(0);
        throw;
    }
}

} // namespace

std::vector<Backup> backupsOf(const Project& project) {
    std::vector<Backup> backups = db::findBackups(project.path());
    std::erase_if(backups,
                  [own = db::identityOf(project.file())](const Backup& backup) { return backup.identity != own; });
    return backups;
}

Backup backUp(const Project& project, const Progress& progress) {
    Backup made = stoppably(progress, [&] { return db::backUp(reopen(project, progress)); });
    for (const Backup& old : db::outlived(backupsOf(project), made.time))
        if (old.path != made.path) // It is not the latest by name if the clock was once ahead.
            QFile::remove(old.path);
    return made;
}

bool isBackupDue(const Project& project, std::chrono::seconds interval) {
    if (project.file().isReadOnly() || db::countLabelled(project.file()) == 0)
        return false;
    const std::vector<Backup> backups = backupsOf(project);
    if (backups.empty())
        return true;
    if (std::chrono::abs(QDateTime::currentDateTimeUtc() - backups.front().time) < interval)
        return false;
    try {
        return db::lastChange(db::Connection(backups.front().path, db::Access::Read)) != db::lastChange(project.file());
    } catch (const db::Error&) {
        return true;
    }
}

void checkProject(const Project& project, const Progress& progress) {
    stoppably(progress, [&] { db::checkIntegrity(reopen(project, progress)); });
}

std::optional<Backup> lastGoodBackup(const QString& project) {
    const std::vector<Backup> backups = db::findBackups(project);
    for (const Backup& backup : backups) {
        try {
            if (backup.identity != backups.front().identity)
                break;
            const db::Connection file(backup.path, db::Access::Read);
            db::checkIntegrity(file);
            if (db::identityOf(file) == backup.identity)
                return backup;
        } catch (const db::Error&) {
            continue; // An earlier one may be sound.
        }
    }
    return std::nullopt;
}

QString restore(const QString& project, const Backup& backup, QString output) {
    const QFileInfo original(project);
    const QString stem =
        original.dir().filePath(original.completeBaseName() + backup.time.toLocalTime().toString(" yyyy-MM-dd HH.mm"));
    if (output.isEmpty()) {
        output = stem + ".crivo";
        for (int copy = 2; QFileInfo::exists(output); ++copy)
            output = stem + QString(" (%1).crivo").arg(copy);
    }
    db::copyProject(db::Connection(backup.path, db::Access::Write), output);
    return output;
}

} // namespace crivo
