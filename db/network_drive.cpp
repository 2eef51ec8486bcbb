#include "db/network_drive.h"

#include <QDir>
#include <QLockFile>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStorageInfo>

#include "db/storage_error.h"

namespace crivo::db {

bool isOnNetworkDrive(const QString& path) {
    static const QRegularExpression remote(
        R"(^(nfs4?|cifs|smb.*|afs|afpfs|9p|ceph|lustre|gpfs|beegfs|webdav|(fuse\.)?(sshfs|davfs2?|glusterfs|rclone|gvfsd-fuse))$)");
    const QStorageInfo drive(QFileInfo(path).absolutePath());
    return drive.device().startsWith(R"(\\)") || remote.match(QString::fromUtf8(drive.fileSystemType())).hasMatch();
}

// Each process writes its own mark before it looks for others. So if two start together, at least one gives way.
std::shared_ptr<void> claimForMachine(const QString& path, const QString& machine) {
    const QDir marks(QFileInfo(path).canonicalFilePath() + ".users");
    marks.mkpath(".");
    const QString own = QString::fromLatin1(machine.toUtf8().toPercentEncoding()) + '@';
    auto mark = std::make_shared<QLockFile>(
        marks.filePath(own + QString::number(QRandomGenerator::system()->generate64(), 16)));
    if (!mark->tryLock())
        throw StorageError(
            Message::tr("Could not mark %1 as in use. Check that you may write to its folder.").arg(path));

    for (const QString& name : marks.entryList(QDir::Files)) {
        if (!name.startsWith(own))
            throw OpenElsewhere(
                Message::tr("%1 is on a network drive and is open on the computer “%2”. Using it from two at once "
                            "would damage it: give each person a copy of their own, and sync the copies. If that "
                            "computer has crashed, delete the folder %3.")
                    .arg(path, QString::fromUtf8(QByteArray::fromPercentEncoding(name.section('@', 0, 0).toLatin1())),
                         marks.path()));
        QLockFile other(marks.filePath(name)); // Locking removes the mark, and works only if its process has died.
        other.setStaleLockTime(0);
        other.tryLock();
    }
    return mark;
}

} // namespace crivo::db
