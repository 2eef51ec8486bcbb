#include "core/project/cache.h"

#include <QDir>
#include <QStandardPaths>

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/sync/change_batch.h"
#include "db/file_id.h"
#include "db/settings.h"

namespace crivo {
namespace {

const QString unnamed = "joining";

QDir allCaches() {
    return {QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/crivo/projects"};
}

QString oldName(const QString& path) {
    return QString::number(stableHash(QFileInfo(path).canonicalFilePath().toStdString()), 16);
}

/// Another file may get this number later, which is why whatever is cached by post key also keeps db::lineage().
QString fileNumber(const QString& path) {
    return QString::number(db::fileIdOf(path).inode);
}

void makePrivate(const QString& folder) {
    if (!QDir().mkpath(folder) ||
        !QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        throw Error(Message::tr("Could not create the cache folder %1. Check that its disk has room and is writable.")
                        .arg(folder));
}

} // namespace

QString projectFolderName(const Project& project) {
    const std::string id = db::readSetting<std::string>(project.file(), "project").value_or("");
    return sync::isProjectId(id) ? QString::fromStdString(id) : unnamed;
}

QString cacheFolder(const Project& project) {
    const QString name = projectFolderName(project);
    QString all = allCaches().filePath(name);
    makePrivate(all);
    if (name == unnamed) // The project's first changes have not arrived yet.
        return all;
    const QString folder = all + "/copy-" + fileNumber(project.path());
    if (!QFileInfo::exists(folder)) // Weights and a language model's replies are costly to make again.
        QDir().rename(allCaches().filePath(oldName(project.path())), folder);
    makePrivate(folder);
    return folder;
}

QStringList cacheFoldersOfAllCopies(const Project& project) {
    QStringList folders;
    for (const QFileInfo& folder :
         QDir(allCaches().filePath(projectFolderName(project))).entryInfoList({"copy-*"}, QDir::Dirs))
        folders << folder.filePath();
    return folders;
}

std::string lastErasureOf(const QString& folder) {
    QFile note(folder + ".erased");
    return note.open(QIODevice::ReadOnly) ? note.readAll().toStdString() : "";
}

void noteErasure(const QString& folder, const std::string& state) {
    if (QFile note(folder + ".erased"); note.open(QIODevice::WriteOnly))
        note.write(QByteArray::fromStdString(state));
}

QStringList oldCacheFolders(const QStringList& exceptOf) {
    QStringList names = allCaches().entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    for (const QString& path : exceptOf)
        names.removeOne(oldName(path));
    QStringList folders;
    for (const QString& name : names)
        if (bool isHash = false; name.toULongLong(&isHash, 16) > 0 && isHash && name.size() <= 16)
            folders << allCaches().filePath(name);
    return folders;
}

} // namespace crivo
