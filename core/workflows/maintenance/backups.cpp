#include "core/workflows/maintenance/backups.h"

#include <QDir>

#include "core/project/custody.h"
#include "db/answers.h"
#include "db/backups.h"
#include "db/project_file.h"
#include "db/storage_error.h"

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

/// Runs `work`. If it fails because it was cancelled, throws the cancellation and not that failure.
template <class Work>
auto stoppably(const Progress& progress, const Work& work) {
    try {
        return work();
    } catch (const db::StorageError&) {
        progress(0);
        throw;
    }
}

/// The backups that hold nothing which the project lacks. Others are from before an older file was put in its place.
std::vector<Backup> earlierStatesOf(const Project& project) {
    std::vector<Backup> backups = backupsOf(project);
    std::erase_if(backups, [&](const Backup& backup) {
        return backup.position.key == 0 || !db::hasReached(project.file(), backup.position);
    });
    return backups;
}

/// The identity of the project at this path. If the file is gone or unreadable, that of the last one backed up.
QString identityAt(const QString& project, const std::vector<Backup>& backups) {
    QString identity;
    try {
        identity = db::identityOf(db::Connection(project, db::Access::FileAlone));
    } catch (const db::StorageError&) {
        identity.clear();
    }
    return identity.isEmpty() ? std::ranges::max(backups, {}, &Backup::time).identity : identity;
}

} // namespace

std::vector<Backup> findBackups(const QString& project) {
    return db::findBackups(project);
}

std::vector<Backup> backupsOf(const Project& project) {
    std::vector<Backup> backups = db::findBackups(project.path());
    std::erase_if(backups,
                  [own = db::identityOf(project.file())](const Backup& backup) { return backup.identity != own; });
    return backups;
}

Backup backUp(const Project& project, const Progress& progress) {
    Backup made = stoppably(progress, [&] { return db::backUp(reopen(project, progress)); });
    for (const Backup& old : db::needlessBackups(earlierStatesOf(project)))
        if (old.path != made.path)
            QFile::remove(old.path);
    return made;
}

bool isBackupDue(const Project& project, std::chrono::seconds interval) {
    if (project.isReadOnly() || db::countLabelled(project.file()) == 0)
        return false;
    const std::vector<Backup> backups = earlierStatesOf(project);
    return backups.empty() || (backups.front().position != db::lastPosition(project.file(), db::Erase::kind) &&
                               std::chrono::abs(QDateTime::currentDateTimeUtc() - backups.front().time) >= interval);
}

void checkProject(const Project& project, const Progress& progress) {
    stoppably(progress, [&] { db::checkIntegrity(reopen(project, progress)); });
}

std::optional<Backup> lastGoodBackup(const QString& project) {
    const std::vector<Backup> backups = db::findBackups(project);
    const QString identity = backups.empty() ? QString() : identityAt(project, backups);
    for (const Backup& backup : backups) {
        if (backup.identity != identity)
            continue;
        try {
            const db::Connection file(backup.path, db::Access::FileAlone);
            db::checkIntegrity(file);
            if (db::identityOf(file) == backup.identity)
                return backup;
        } catch (const db::StorageError&) {
            continue; // An earlier backup may be undamaged.
        }
    }
    return std::nullopt;
}

QString unusedProjectPath(const QString& stem) {
    QString path = stem + ".crivo";
    for (int copy = 2; QFileInfo::exists(path); ++copy)
        path = stem + QString(" (%1).crivo").arg(copy);
    return path;
}

QString restore(const QString& project, const Backup& backup, QString output) {
    const QFileInfo original(project);
    if (output.isEmpty())
        output = unusedProjectPath(original.dir().filePath(original.completeBaseName() +
                                                           backup.time.toLocalTime().toString(" yyyy-MM-dd HH.mm")));
    db::copyProject(db::Connection(backup.path, db::Access::FileAlone), output);
    inheritCustody(project, output);
    return output;
}

} // namespace crivo
