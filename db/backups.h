#pragma once

#include <QDateTime>

#include "db/sqlite.h"

/// Backups of NAME.crivo are whole project files in the folder NAME.crivo.backups beside it.
namespace crivo::db {

struct Backup {
    QString path;
    QDateTime time;
    QString identity; ///< Tells apart the projects that have had the same path.
};

/// The same for a project and all its copies and backups.
QString identityOf(const Connection& file);

/// Of whatever projects have had this path, latest first. It does not open the project.
std::vector<Backup> findBackups(const QString& project);

/// Reads the whole file, and throws Damaged unless it is sound.
void checkIntegrity(const Connection& file);

/// Writes a sound copy to a path that does not exist. It appears whole and on disk, or not at all. The connection must
/// not be one for reading only, nor in a transaction.
void copyProject(const Connection& file, const QString& path);

Backup backUp(const Connection& file, const QDateTime& now = QDateTime::currentDateTimeUtc());

/// Of backups listed latest first, those that age has made needless. What stays is the latest five, and the earliest
/// of each hour for a day, of each day for a fortnight, of each week for two months, and of each month for a year.
std::vector<Backup> outlived(const std::vector<Backup>& backups, const QDateTime& now);

/// Rewrites a file so that nothing deleted from it can be found in its free space or its log. Returns false if a
/// reader kept the log from being emptied.
bool compact(const Connection& file);

} // namespace crivo::db
