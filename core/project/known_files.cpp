#include "core/project/known_files.h"

#include <QDir>
#include <QStandardPaths>
#include <QUrl>

#include "core/project/cache.h"

namespace crivo {
namespace {

/// A line for each file: its role's number, a space, and its percent-encoded path. The 1 is the format's version.
QString listOf(const Project& project) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/crivo/known-files-1/" +
           projectFolderName(project);
}

QByteArray headOf(FileRole role) {
    return QByteArray::number(static_cast<int>(role)) + ' ';
}

} // namespace

void rememberFile(const Project& project, FileRole role, const QString& path) {
    const QFileInfo file(path);
    const QString whole = file.exists() ? file.canonicalFilePath() : path;
    if (knownFiles(project, role).contains(whole))
        return;
    QFile list(listOf(project));
    QFileInfo(list).dir().mkpath(".");
    // The line break comes first, to end whatever a killed writer left unfinished.
    if (list.open(QIODevice::Append, QFile::ReadOwner | QFile::WriteOwner))
        list.write('\n' + headOf(role) + QUrl::toPercentEncoding(whole, "/"));
}

QStringList knownFiles(const Project& project, FileRole role) {
    QStringList paths;
    QFile list(listOf(project));
    if (!list.open(QIODevice::ReadOnly))
        return paths;
    for (const QByteArray& line : list.readAll().split('\n'))
        if (const QByteArray head = headOf(role); line.startsWith(head) && line != head)
            paths << QUrl::fromPercentEncoding(line.sliced(head.size()));
    paths.removeDuplicates();
    return paths;
}

} // namespace crivo
