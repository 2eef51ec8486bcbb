#include "core/workspace/relocation.h"

#include <QDir>

#include "core/base/error.h"
#include "core/project/custody.h"
#include "core/workflows/maintenance/backups.h"
#include "db/backups.h"
#include "db/storage_error.h"

namespace crivo {
namespace {

QString shown(const QString& path) {
    return QDir::toNativeSeparators(path);
}

Relocation follow(const Project& project, const QString& newPath) {
    const QString backups = db::backupFolder(project.path()).path();
    QDir().rename(backups, db::backupFolder(newPath).path());
    return {newPath, Message::tr("The project was moved to %1. All labels are saved there.").arg(shown(newPath))};
}

// The open connection can still read a file that was deleted.
Relocation rescue(const Project& project, const QString& whatHappened) {
    const QFileInfo file(project.path());
    const QDir folder = QFileInfo(file.path()).isWritable() ? file.dir() : QDir::home();
    const QString copy = unusedProjectPath(folder.filePath(Message::tr("%1 recovered").arg(file.completeBaseName())));
    QString outcome = Message::tr("What it held is saved as %1.").arg(shown(copy));
    try {
        db::copyProject(project.file(), copy);
        inheritCustody(project.path(), copy);
    } catch (const std::exception& failure) {
        outcome = messageOf(failure);
    }
    return {file.exists() ? project.path() : QString(), whatHappened + ' ' + outcome};
}

} // namespace

std::optional<Relocation> relocate(const Project& project) {
    try {
        project.file().checkInPlace();
        return std::nullopt;
    } catch (const db::Displaced& displaced) {
        if (displaced.how() == db::Displaced::How::Moved)
            return follow(project, displaced.newPath());
        if (displaced.how() == db::Displaced::How::Deleted)
            return rescue(project, messageOf(displaced));
        return Relocation{project.path(), Message::tr("Another file was copied over %1, and is now open. The earlier "
                                                      "work is kept only if it was backed up or synced.")
                                              .arg(shown(project.path()))};
    } catch (const db::StorageError&) {
        return std::nullopt; // The file has not moved. The next read reports the error.
    }
}

} // namespace crivo
