#pragma once

#include <QDateTime>
#include <QDir>

#include "db/log_position.h"

/// Backups of NAME.crivo are whole project files in the folder NAME.crivo.backups beside it.
namespace crivo::db {

QDir backupFolder(const QString& project);

/// The project's identity, which all its copies and backups share.
QString identityOf(const Connection& file);

/// The backups of every project that has had this path, those with the most changes first. Does not open the project.
std::vector<Backup> findBackups(const QString& project);

/// Reads the whole file, and throws Damaged if it is corrupt.
void checkIntegrity(const Connection& file);

/// Writes a verified copy to a path that does not exist yet. The copy is atomic and durable. The connection must not be
/// read-only or in a transaction.
void copyProject(const Connection& file, const QString& path);

Backup backUp(const Connection& file, const QDateTime& now = QDateTime::currentDateTimeUtc());

/// The backups that may be deleted, from a list with the most changes first. The first five are kept, and older ones at
/// intervals that double: a few within 64 changes of the first, a few within 128, and so on.
std::vector<Backup> needlessBackups(const std::vector<Backup>& backups);

} // namespace crivo::db
