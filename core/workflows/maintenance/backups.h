#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"
#include "db/records.h"

namespace crivo {

using db::Backup;

/// The project's backups, those with the most changes first.
std::vector<Backup> backupsOf(const Project& project);

/// The backups of every project that has had this path. Does not open the project.
std::vector<Backup> findBackups(const QString& project);

/// Checks the file, copies it, and thins out the backups. A backup with work that the project lacks is never deleted.
/// Throws db::Damaged if the project is damaged.
Backup backUp(const Project& project, const Progress& progress = unwatched);

/// Whether people's work has changed since the last backup, and that backup is at least `interval` old.
bool isBackupDue(const Project& project, std::chrono::seconds interval);

/// Throws db::Damaged if any part of the file is corrupt.
void checkProject(const Project& project, const Progress& progress = unwatched);

/// The undamaged backup with the most changes, of the project that was last at this path. The project itself may be
/// damaged or gone.
std::optional<Backup> lastGoodBackup(const QString& project);

/// STEM.crivo, or else STEM (2).crivo and so on.
QString unusedProjectPath(const QString& stem);

/// Makes a new project file from a backup, and returns its path. Nothing that exists is touched. With no `output`, the
/// file is put beside the project and has the backup's date in its name.
QString restore(const QString& project, const Backup& backup, QString output = {});

} // namespace crivo
