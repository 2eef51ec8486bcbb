#pragma once

#include "core/project/project.h"

// How a project knows the files that it has imported, though its log holds no path.

namespace crivo {

/// All of it is empty if the path is no regular file. It has no namesakes yet.
db::ImportSource describeSource(const Project& project, const QString& path);

/// Whether two sources were read from one path, whatever it held each time.
bool isSamePlace(const db::ImportSource& a, const db::ImportSource& b);

/// Whether two imports were of files with the same name and bytes.
bool isSameFile(const db::Import& a, const db::Import& b);

/// Whether a file is at `path` that the project has imported or borrowed, even if it was renamed or edited since, or
/// the import was undone. Any file counts that has the name of one that release 0.1.0 imported.
bool isImportedFile(const Project& project, const QString& path);

} // namespace crivo
