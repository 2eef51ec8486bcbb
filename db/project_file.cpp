#include "db/project_file.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <fmt/format.h>

#include "db/backups.h"
#include "db/file_guard.h"
#include "db/file_id.h"
#include "db/network_drive.h"
#include "db/storage_error.h"
#include "db/write_ahead_log.h"

namespace crivo::db {
namespace {

constexpr int applicationId = 0x43525656;

/// The number of migrations that the file has been through.
int formatVersion(const Connection& file) {
    return *file.value<int>("PRAGMA user_version");
}

void migrate(const Connection& file, const QFileInfoList& steps) {
    Transaction transaction(file, Access::Write);
    for (const QFileInfo& step : steps.mid(formatVersion(file))) {
        QFile sql(step.filePath());
        if (!sql.open(QIODevice::ReadOnly))
            throw StorageError(sql.errorString());
        file.script(sql.readAll().toStdString());
    }
    file.script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId, steps.size()));
    transaction.commit();
}

/// Throws unless the file is a project in a format that these migrations know.
void checkFormat(const Connection& file, const QFileInfoList& steps) {
    const QString path = QDir::toNativeSeparators(file.path());
    if (file.value<int>("PRAGMA application_id") != applicationId)
        throw Damaged(Message::tr("%1 is damaged, or is not a Crivo project.").arg(path));
    if (formatVersion(file) > steps.size())
        throw StorageError(Message::tr("%1 was saved by a newer Crivo. Update Crivo to open it.").arg(path));
}

/// Does not modify the file. A file in an older format is migrated in memory.
Connection forReading(Connection file, const QFileInfoList& steps) {
    checkFormat(file, steps);
    if (formatVersion(file) == steps.size())
        return file;
    Connection copy = file.copyInMemory();
    migrate(copy, steps);
    copy.script("PRAGMA query_only = ON");
    return copy;
}

/// A file that takes the project's name between the matching of the log and the opening must not be given that log.
Connection openWithOwnLog(const QString& path, Access access) {
    const FileId matched = fileIdOf(path);
    access == Access::Create ? clearLog(path) : matchLog(path);
    Connection file(path, access);
    if (access != Access::Create && fileIdOf(path) != matched)
        throw StorageError(
            Message::tr("%1 was deleted or replaced while it was open.").arg(QDir::toNativeSeparators(path)));
    return file;
}

Connection forWriting(const QString& path, Access access, const QFileInfoList& steps) {
    std::shared_ptr<void> claim = isOnNetworkDrive(path) ? claimForMachine(path, QSysInfo::machineHostName()) : nullptr;
    Connection file = openWithOwnLog(path, access);
    if (access != Access::Create)
        checkFormat(file, steps);
    // A backup does not keep the journal mode, so it is set here. The cache is large enough for the index of a million
    // ids, which an import fills in random order.
    file.script(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON;"
        "PRAGMA secure_delete = ON; PRAGMA journal_size_limit = 8388608; PRAGMA cache_size = -65536");
    if (const int version = formatVersion(file); version < steps.size()) {
        if (version > 0)
            backUp(file);
        migrate(file, steps);
    }
    file.setGuard(guardFile(file, std::move(claim)));
    return file;
}

/// SQLite must write helper files beside the project to use a write-ahead log. If the log is empty, it needs none.
Connection withoutWriting(const QString& path, const QFileInfoList& steps, const QString& reason) {
    const bool hasLog = QFileInfo(QFileInfo(path).canonicalFilePath() + "-wal").size() > 0;
    Connection file = forReading(Connection(path, hasLog ? Access::Read : Access::FileAlone), steps);
    file.refuseWrites(reason.arg(QDir::toNativeSeparators(file.path())));
    return file;
}

} // namespace

Connection openProjectFile(const QString& path, Access access, const QString& migrations) {
    const QFileInfoList steps = QDir(migrations).entryInfoList(QDir::Files, QDir::Name);
    if (access == Access::Create)
        return forWriting(path, access, steps);

    const QFileInfo file(QFileInfo(path).canonicalFilePath());
    if (!file.isFile())
        throw StorageError(Message::tr("There is no project at %1. Check the path, or make a new project.").arg(path));
    if (!file.isWritable() || !QFileInfo(file.path()).isWritable())
        return withoutWriting(
            path, steps,
            Message::tr("Could not save to %1: it is read-only. Make it and its folder writable, and open it again."));
    try {
        return access == Access::Read ? forReading(openWithOwnLog(path, access), steps)
                                      : forWriting(path, access, steps);
    } catch (const Unwritable&) {
        return withoutWriting(
            path, steps,
            Message::tr(
                "Could not save to %1: its disk had no room when it was opened. Free some space, and open it again."));
    }
}

} // namespace crivo::db
