#include "db/project_file.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <fmt/format.h>

#include "db/backups.h"
#include "db/error.h"
#include "db/network_drive.h"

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
            throw Error(sql.errorString());
        file.script(sql.readAll().toStdString());
    }
    file.script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", applicationId, steps.size()));
    transaction.commit();
}

} // namespace

Connection openProjectFile(const QString& path, Access access, const QString& migrations) {
    if (access != Access::Create && !QFileInfo(path).isFile())
        throw Error(Error::tr("There is no project at %1. Check the path, or make one with “crivo new”.").arg(path));

    Connection file(path, access);
    if (!file.isReadOnly() && access != Access::Read && isOnNetworkDrive(path))
        file.hold(claimForMachine(path, QSysInfo::machineHostName()));
    if (access != Access::Create && file.value<int>("PRAGMA application_id") != applicationId)
        throw Damaged(Error::tr("%1 is damaged, or is not a Crivo project.").arg(path));
    const int version = formatVersion(file);
    const QFileInfoList steps = QDir(migrations).entryInfoList(QDir::Files, QDir::Name);
    if (version > steps.size())
        throw Error(Error::tr("%1 was saved by a newer Crivo. Update Crivo to open it.").arg(path));

    if (access != Access::Read && !file.isReadOnly()) // A backup comes without the mode.
        file.script("PRAGMA journal_mode = WAL");
    file.script(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        "PRAGMA journal_size_limit = 8388608;");
    // The cache holds the index of a million ids, which an import fills in random order.
    if (access != Access::Read)
        file.script("PRAGMA cache_size = -65536");

    if (version < steps.size()) {
        if (version > 0)
            backUp(file);
        migrate(file, steps);
    }
    return file;
}

} // namespace crivo::db
