#include "core/workflows/maintenance/project_files.h"

#include <QDir>
#include <QSettings>

#include "core/project/known_files.h"
#include "db/backups.h"
#include "db/storage_error.h"

namespace crivo {
namespace {

const QString backupSuffix = ".backups";

QString ownPath(const Project& project) {
    return QFileInfo(project.path()).canonicalFilePath();
}

QStringList pathsOf(const Project& project) {
    QStringList paths = QStringList{ownPath(project)} + knownFiles(project, FileRole::Project);
    paths.removeDuplicates();
    return paths;
}

QStringList entries(const QString& folder, const QStringList& patterns, QDir::Filters kinds = QDir::Files) {
    QStringList paths;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(patterns, kinds | QDir::Hidden))
        paths << entry.filePath();
    return paths;
}

/// The matching files in the folders where the project has been.
QStringList neighbours(const Project& project, const QString& pattern, QDir::Filters kinds = QDir::Files) {
    QStringList folders;
    for (const QString& path : pathsOf(project))
        folders << QFileInfo(path).path();
    folders.removeDuplicates();
    QStringList paths;
    for (const QString& folder : folders)
        paths += entries(folder, {pattern}, kinds);
    return paths;
}

/// Empty if the file cannot be read as a project.
QString identityOfFile(const QString& path) {
    try {
        return QFileInfo(path).isFile() ? db::identityOf(db::Connection(path, db::Access::FileAlone)) : QString();
    } catch (const db::StorageError&) {
        return {};
    }
}

/// A backup is named after its project, so even a damaged one is recognised. But a person may have renamed it.
QStringList backupsIn(const QString& folder, const QString& identity) {
    QStringList paths = entries(folder, {"*.crivo"});
    paths.removeIf([&](const QString& path) {
        return !QFileInfo(path).fileName().contains(identity) && identityOfFile(path) != identity;
    });
    return paths;
}

} // namespace

QStringList findAllBackups(const Project& project) {
    QStringList paths;
    for (const QString& folder : neighbours(project, '*' + backupSuffix, QDir::Dirs))
        paths += backupsIn(folder, db::identityOf(project.file()));
    paths.removeAll(ownPath(project)); // Someone may be working in a backup.
    return paths;
}

QStringList findUnfinishedFiles(const Project& project) {
    const QString identity = db::identityOf(project.file());
    const QStringList formerPaths = pathsOf(project);
    QStringList paths;
    for (const QString& folder : neighbours(project, '*' + backupSuffix, QDir::Dirs)) {
        const QString owner = folder.chopped(backupSuffix.size());
        const bool isOurs = QFileInfo::exists(owner)
                                ? identityOfFile(owner) == identity
                                : formerPaths.contains(owner) || !backupsIn(folder, identity).isEmpty();
        for (const QString& path : entries(folder, {"*.part*", "*.stale-log"}))
            if (isOurs || QFileInfo(path).fileName().contains(identity))
                paths << path;
    }
    for (const QString& path : neighbours(project, "*.crivo.??????.part*")) {
        const auto isNamedFor = [&](const QString& former) {
            return QFileInfo(path).fileName().startsWith(QFileInfo(former).completeBaseName());
        };
        if (std::ranges::any_of(formerPaths, isNamedFor) || identityOfFile(path) == identity)
            paths << path;
    }
    return paths;
}

QStringList findDrafts(const Project& project) {
    return neighbours(project, ".*.crivo-draft");
}

QStringList findOtherCopies(const Project& project) {
    const QString identity = db::identityOf(project.file());
    QStringList paths = pathsOf(project) + neighbours(project, "*.crivo");
    paths.removeDuplicates();
    const QStringList formerPaths = pathsOf(project);
    QStringList copies;
    for (const QString& path : paths) {
        if (!QFileInfo::exists(path)) {
            if (QFileInfo(path + "-wal").size() > 0)
                copies << path + "-wal";
        } else if (QFileInfo(path).canonicalFilePath() != ownPath(project)) {
            const QString theirs = identityOfFile(path);
            if (theirs == identity || (theirs.isEmpty() && formerPaths.contains(path))) // It may be damaged.
                copies << path;
        }
    }
    return copies;
}

QStringList findOtherProjects(const Project& project) {
    QStringList paths = neighbours(project, "*.crivo") + QSettings("crivo", "crivo").value("recent").toStringList();
    paths.removeIf([identity = db::identityOf(project.file())](const QString& path) {
        const QString theirs = identityOfFile(path);
        return theirs.isEmpty() || theirs == identity;
    });
    return paths;
}

} // namespace crivo
