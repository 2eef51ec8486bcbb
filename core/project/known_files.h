#pragma once

#include "core/project/project.h"

/// The files that a project's posts were imported from or written to, so that an erasure can find them. The list is in
/// the user's data folder, under the project's id. It is never synced or stored in the project, so a project from a
/// stranger cannot make Crivo write to a file.
namespace crivo {

/// How the project used a file. The numbers are stored, so do not change them.
enum class FileRole {
    Project = 0,  ///< A path that the project, or a copy of it, has had.
    Imported = 1, ///< A file that posts were imported or borrowed from.
    Exported = 2,
    Bundle = 3,
    Team = 4,     ///< A shared folder, or the address of a server.
    Borrower = 5, ///< Another project, which has borrowed this one's posts.
};

/// Adds a path to the list. Never throws, since the work that it records is already done.
void rememberFile(const Project& project, FileRole role, const QString& path);

/// The paths with this role, in the order first seen. They may no longer exist.
QStringList knownFiles(const Project& project, FileRole role);

} // namespace crivo
