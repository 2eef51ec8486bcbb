#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"
#include "db/backups.h"

namespace crivo {

using db::Backup;

/// Latest first.
std::vector<Backup> backupsOf(const Project& project);

/// Checks the file, copies it, and removes the backups that age has made needless. Throws db::Damaged if the project
/// is.
Backup backUp(const Project& project, const Progress& progress = unwatched);

/// Whether people's work has changed since the last backup, and that is at least this old.
bool isBackupDue(const Project& project, std::chrono::seconds interval);

/// Throws db::Damaged unless the whole file is sound.
void checkProject(const Project& project, const Progress& progress = unwatched);

/// The latest sound backup of the project that was last at this path. It may be damaged or gone, and is not opened.
std::optional<Backup> lastGoodBackup(const QString& project);

/// Makes a new project file from a backup, and returns its path. Nothing that exists is touched. With no `output`, it
/// lies beside the project and has the backup's date in its name.
QString restore(const QString& project, const Backup& backup, QString output = {});

} // namespace crivo
