#pragma once

#include "core/project/project.h"

/// Finds a project's files on this computer, wherever it has been: at the paths that it is known to have had, and in
/// the folders of those paths.
namespace crivo {

/// Whole backups, of any copy of the project.
QStringList findAllBackups(const Project& project);

/// Backups and restores that were interrupted, and write-ahead logs that were set aside.
QStringList findUnfinishedFiles(const Project& project);

/// The files that DraftFile is writing or has left behind, for any project.
QStringList findDrafts(const Project& project);

/// Other project files with the same id, and write-ahead logs left at a path that it once had.
QStringList findOtherCopies(const Project& project);

/// The files of other projects, as far as they are known: the recent ones, and those beside this one.
QStringList findOtherProjects(const Project& project);

} // namespace crivo
