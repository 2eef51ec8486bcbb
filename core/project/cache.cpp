#include "core/project/cache.h"

#include <QDir>
#include <QStandardPaths>

#include "core/base/error.h"
#include "core/base/hash.h"

namespace crivo {

QString cacheFolder(const Project& project) {
    const QString name = QString::number(stableHash(QFileInfo(project.path()).canonicalFilePath().toStdString()), 16);
    const QString folder =
        QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/crivo/projects/" + name;
    if (!QDir().mkpath(folder) ||
        !QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        throw Error(Message::tr("Could not create the cache folder %1. Check that its disk has room and is writable.")
                        .arg(folder));
    return folder;
}

} // namespace crivo
