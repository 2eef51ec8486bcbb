#include "core/workflows/maintenance/routine.h"

#include <QFileInfo>

#include "core/project/known_files.h"
#include "core/workflows/maintenance/backups.h"
#include "core/workflows/maintenance/erasure.h"

namespace crivo {

void runMaintenance(const Project& project, std::chrono::seconds interval, const Progress& progress) {
    rememberFile(project, FileRole::Project, project.path());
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
    if (machine == QSysInfo::machineHostName())
        throw Error(Message::tr("%1 is already open in another window. Use that one, or close it first.").arg(project));
    throw Error(
        Message::tr("%1 is open on the computer “%2”. Give each person a copy of their own, from the Team page. If "
                    "it is not open there, delete %3.")
            .arg(project, machine, lock->fileName()));
}

} // namespace crivo
