#include "core/workflows/maintenance/routine.h"

#include <QDir>

#include "core/project/custody.h"
#include "core/project/known_files.h"
#include "core/workflows/maintenance/backups.h"
#include "core/workflows/maintenance/erasure.h"
#include "db/backups.h"
#include "db/copy.h"
#include "db/storage_error.h"

namespace crivo {
namespace {

/// Whether a backup was made from this very file. A copy of the file has another id on the disk.
bool isBackupOf(const db::FileMark& mark, const Backup& backup) {
    try {
        const auto found = db::readFileMark(db::Connection(backup.path, db::Access::FileAlone));
        return found && found->id == mark.id && found->diskId == mark.diskId;
    } catch (const db::StorageError&) {
        return false;
    }
}

/// Backups are found by the file's name, so those of a file that was renamed while it was closed must follow it.
void collectBackupsOfFormerNames(const Project& project) {
    const auto mark = db::readFileMark(project.file());
    if (!mark || !hasCustody(project.file()))
        return;
    const QDir own = db::backupFolder(project.path());
    const QDir parent = QFileInfo(own.path()).dir();
    for (const QFileInfo& folder : parent.entryInfoList({"*.backups"}, QDir::Dirs)) {
        const QString formerPath = parent.filePath(folder.completeBaseName());
        if (QFileInfo::exists(formerPath))
            continue;
        for (const Backup& backup : findBackups(formerPath))
            if (isBackupOf(*mark, backup) && own.mkpath("."))
                QFile::rename(backup.path, own.filePath(QFileInfo(backup.path).fileName()));
        parent.rmdir(folder.fileName()); // Only if it is empty.
    }
}

} // namespace

void runMaintenance(const Project& project, std::chrono::seconds interval, const Progress& progress) {
    rememberFile(project, FileRole::Project, project.path());
    collectBackupsOfFormerNames(project);
    if (hasUnfinishedErasures(project))
        finishErasures(project);
    if (isBackupDue(project, interval))
        backUp(project, progress);
}

// If no lock file can be created, the project cannot be written either.
std::unique_ptr<QLockFile> claimForLoops(const QString& project) {
    const QString path = QFileInfo(project).canonicalFilePath();
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0);
    if (path.isEmpty() || lock->tryLock() || lock->error() != QLockFile::LockFailedError)
        return lock;

    QString machine;
    lock->getLockInfo(nullptr, &machine, nullptr);
    if (machine == QSysInfo::machineHostName()) {
        // A lock file that was moved or copied with its folder names a running process, which does not hold it.
        // Removing one fails for as long as it is held.
        if (lock->removeStaleLockFile() && lock->tryLock())
            return lock;
        throw Error(
            Message::tr("%1 is already open in another window, or is being served. Close that first.").arg(project));
    }
    throw Error(
        Message::tr("%1 is open on the computer “%2”. Give each person a copy of their own, from the Team page. If "
                    "it is not open there, delete %3.")
            .arg(project, machine, lock->fileName()));
}

} // namespace crivo
