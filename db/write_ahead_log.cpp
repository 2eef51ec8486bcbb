#include "db/write_ahead_log.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QScopeGuard>
#include <QUuid>
#include <thread>

#include "db/backups.h"
#include "db/descriptor.h"
#include "db/log_position.h"
#include "db/storage_error.h"

namespace crivo::db {
namespace {

using namespace std::chrono_literals;

// Bytes that SQLite locks for as long as a connection is open, as its file format specifies.
constexpr off_t fileInUseByte = 0x40000002;
constexpr off_t indexInUseByte = 128;

/// The first byte after those that SQLite locks. A process locks it while it pairs the file with a write-ahead log.
constexpr off_t matchingByte = 0x40000200;

struct flock lockOn(off_t byte, short type) {
    struct flock lock{};
    lock.l_type = type;
    lock.l_start = byte;
    lock.l_len = 1;
    return lock;
}

bool isLocked(const Descriptor& file, off_t byte) {
    struct flock lock = lockOn(byte, F_WRLCK);
    return fcntl(file.number(), F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

bool isLogInUse(const QString& path) {
    return isLocked(Descriptor(path + "-shm", O_RDONLY), indexInUseByte);
}

/// Returns whether anyone has the file open. A process that does also has the write-ahead log of the same name open,
/// except while it opens or closes them.
bool awaitAgreement(const Descriptor& file, const QString& path) {
    for (const QDeadlineTimer deadline(10s);; std::this_thread::sleep_for(2ms)) {
        const bool fileInUse = isLocked(file, fileInUseByte);
        if (fileInUse == isLogInUse(path))
            return fileInUse;
        if (deadline.hasExpired())
            throw StorageError(
                (fileInUse ? Message::tr("%1 is open in another program under another name. Close it there first.")
                           : Message::tr("The file that was at %1 before is still open in another program. Close "
                                         "it there first."))
                    .arg(QDir::toNativeSeparators(path)));
    }
}

/// Empty for a file that a crash left in the middle of a checkpoint.
std::optional<LogPosition> positionOfFileAlone(const QString& path) {
    try {
        return lastPosition(Connection(path, Access::FileAlone));
    } catch (const StorageError&) {
        return std::nullopt;
    }
}

bool isSound(const Connection& file) {
    return file.value<std::string>("PRAGMA integrity_check(1)") == "ok";
}

/// Whether the file with the log beside it is a valid project, and has all the changes that the file has alone.
bool logFits(const QString& path) {
    const auto position = positionOfFileAlone(path);
    try {
        const Connection together(path, Access::Inspect);
        return (!position || hasReached(together, *position)) && isSound(together);
    } catch (const Damaged&) {
        return false;
    }
}

bool isSoundAlone(const QString& path) {
    try {
        return isSound(Connection(path, Access::FileAlone));
    } catch (const Damaged&) {
        return false;
    }
}

bool hasLog(const QString& path) {
    return QFileInfo(path + "-wal").size() > 0;
}

/// The log may hold the only copy of another file's last labels, so it is moved and not deleted.
void setLogAside(const QString& path) {
    const QDir folder = backupFolder(path);
    folder.mkpath(".");
    if (!QFile::rename(path + "-wal", folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + ".stale-log")))
        throw StorageError(
            Message::tr("%1-wal belongs to another file, and would damage this one. Move it out of the folder.")
                .arg(QDir::toNativeSeparators(path)));
}

bool isDatabase(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(15) == "SQLite format 3";
}

/// Fetches the log that a crash and a rename left behind. If the crash came during a checkpoint, the file cannot even
/// be read without it.
void adoptStrandedLog(const QString& path) {
    for (const QFileInfo& log : QFileInfo(path).dir().entryInfoList({"*.crivo-wal"}, QDir::Files)) {
        const QString formerPath = log.filePath().chopped(4);
        if (log.size() == 0 || QFileInfo::exists(formerPath) || isLogInUse(formerPath) || !isDatabase(path))
            continue;
        QFile::remove(path + "-wal"); // It is empty.
        if (!QFile::rename(log.filePath(), path + "-wal"))
            continue;
        auto putBack = qScopeGuard([&] { QFile::rename(path + "-wal", log.filePath()); });
        if (logFits(path)) {
            putBack.dismiss();
            QFile::remove(formerPath + "-shm");
            return;
        }
    }
}

} // namespace

// A passive checkpoint goes first. It blocks no writer, and leaves nothing to copy for the one that empties the log.
bool checkpoint(const Connection& file, std::chrono::milliseconds patience) {
    auto usual = file.setPatience([](std::chrono::milliseconds) { return false; });
    const auto restore = qScopeGuard([&] { file.setPatience(std::move(usual)); });
    const auto copyAll = [&] {
        Rows result = file.query("PRAGMA wal_checkpoint(PASSIVE)");
        return result.next() && result.get<int>(0) == 0 && result.get<int>(1) == result.get<int>(2);
    };
    for (const QDeadlineTimer deadline(patience);; std::this_thread::sleep_for(5ms)) {
        if (copyAll() && file.value<int>("PRAGMA wal_checkpoint(TRUNCATE)") == 0)
            return true;
        if (deadline.hasExpired())
            return false;
    }
}

void matchLog(const QString& path) {
    const QString real = QFileInfo(path).canonicalFilePath();
    const Descriptor file(real, O_RDWR);
    struct flock turn = lockOn(matchingByte, F_WRLCK);
    if (fcntl(file.number(), F_OFD_SETLKW, &turn) != 0)
        return; // The file cannot be written, so no log can harm it.
    const auto endTurn = qScopeGuard([&] {
        turn.l_type = F_UNLCK;
        fcntl(file.number(), F_OFD_SETLK, &turn);
    });

    if (awaitAgreement(file, real))
        return;
    try {
        if (hasLog(real) && !logFits(real) && isSoundAlone(real))
            setLogAside(real);
        if (!hasLog(real))
            adoptStrandedLog(real);
    } catch (const Unwritable&) {
        return; // Opening the file will hit the same error, and handle it.
    }
}

void clearLog(const QString& path) {
    if (isLogInUse(path))
        throw StorageError(
            Message::tr("The file that was at %1 before is still open in another program. Close it there first.")
                .arg(QDir::toNativeSeparators(path)));
    if (hasLog(path))
        setLogAside(path);
}

} // namespace crivo::db
