#pragma once

#include "core/project/project.h"

/// Where a project's posts have come from and gone to, so that an erasure can follow them. The list is in the user's
/// data folder, under the project's id. It never travels, so a project from a stranger names no file to write to.
namespace crivo {

/// The numbers are stored.
enum class FileRole {
    Project = 0,  ///< A path that the project, or a copy of it, has had.
    Imported = 1, ///< Or borrowed from.
    Exported = 2,
    Bundle = 3,
    Team = 4,     ///< A shared folder, or the address of a server.
    Borrower = 5, ///< Another project, which has borrowed this one's posts.
};

/// It never throws, since the work that it records has been done.
void rememberFile(const Project& project, FileRole role, const QString& path);

/// In the order first seen. They may no longer exist.
QStringList knownFiles(const Project& project, FileRole role);

} // namespace crivo
