#pragma once

#include <QDateTime>
#include <QDir>

#include "db/log_position.h"

/// Backups of NAME.crivo are whole project files in the folder NAME.crivo.backups beside it.
namespace crivo::db {

QDir backupFolder(const QString& project);

/// The same for a project and all its copies and backups.
QString identityOf(const Connection& file);

/// Of whatever projects have had this path, those with the most changes first. It does not open the project.
std::vector<Backup> findBackups(const QString& project);

/// Reads the whole file, and throws Damaged unless it is sound.
void checkIntegrity(const Connection& file);

/// Writes a sound copy to a path that does not exist. It appears whole and on disk, or not at all. The connection must
/// not be one for reading only, nor in a transaction.
void copyProject(const Connection& file, const QString& path);

Backup backUp(const Connection& file, const QDateTime& now = QDateTime::currentDateTimeUtc());

/// Of backups listed fullest first, those that are needless. What stays is the fullest five, and older ones at steps
/// that double: a few within 64 changes of the fullest, a few within 128, and so on.
std::vector<Backup> needlessBackups(const std::vector<Backup>& backups);

/// Rewrites a file so that nothing deleted from it can be found in its free space or its log. Returns false if a
/// reader kept the log from being emptied.
bool compact(const Connection& file);

} // namespace crivo::db
