#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"
#include "db/records.h"

namespace crivo {

using db::Backup;

/// Those with the most changes first.
std::vector<Backup> backupsOf(const Project& project);

/// Of whatever projects have had this path, which is not opened.
std::vector<Backup> findBackups(const QString& project);

/// Checks the file, copies it, and thins out the backups. One that holds work which the project lacks always stays.
/// Throws db::Damaged if the project is.
Backup backUp(const Project& project, const Progress& progress = unwatched);

/// Whether people's work has changed since the last backup, and that is at least this old.
bool isBackupDue(const Project& project, std::chrono::seconds interval);

/// Throws db::Damaged unless the whole file is sound.
void checkProject(const Project& project, const Progress& progress = unwatched);

/// The fullest sound backup of the project that was last at this path, which may be damaged or gone.
std::optional<Backup> lastGoodBackup(const QString& project);

/// STEM.crivo, or else STEM (2).crivo and so on.
QString unusedProjectPath(const QString& stem);

/// Makes a new project file from a backup, and returns its path. Nothing that exists is touched. With no `output`, it
/// lies beside the project and has the backup's date in its name.
QString restore(const QString& project, const Backup& backup, QString output = {});

} // namespace crivo
