#include "db/project_file.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <fmt/format.h>

#include "db/error.h"

namespace crivo::db {
namespace {

constexpr int applicationId = 0x43525656;

/// In order. A file's format version is the number of them that it has been through.
QFileInfoList migrations() {
    return QDir(":/schema").entryInfoList(QDir::Files, QDir::Name);
}

int formatVersion(const Connection& file) {
    return *file.value<int>("PRAGMA user_version");
}

void migrate(const Connection& file) {
    Transaction transaction(file, Access::Write);
    const QFileInfoList steps = migrations();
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

Connection openProjectFile(const QString& path, Access access,
                           const std::function<void(const Connection&)>& beforeMigrating) {
    if (access != Access::Create && !QFileInfo(path).isFile())
        throw Error(Error::tr("There is no project at %1. Check the path, or make one with “crivo new”.").arg(path));

    Connection file(path, access);
    if (access != Access::Create && file.value<int>("PRAGMA application_id") != applicationId)
        throw Damaged(Error::tr("%1 is damaged, or is not a Crivo project.").arg(path));
    const int version = formatVersion(file);
    if (version > migrations().size())
        throw Error(Error::tr("%1 was saved by a newer Crivo. Update Crivo to open it.").arg(path));

    if (access == Access::Create)
        file.script("PRAGMA journal_mode = WAL");
    file.script(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;"
        "PRAGMA journal_size_limit = 8388608;");
    // The cache holds the index of a million ids, which an import fills in random order.
    if (access != Access::Read)
        file.script("PRAGMA cache_size = -65536");

    if (version < migrations().size()) {
        if (version > 0 && beforeMigrating)
            beforeMigrating(file);
        migrate(file);
    }
    return file;
}

} // namespace crivo::db
