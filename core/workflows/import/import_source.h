#pragma once

#include "core/project/project.h"

// Lets a project recognise the files that it has imported, although its log stores no paths.

namespace crivo {

/// Describes a file. All fields are empty if the path is not a regular file. `namesakes` is left for the caller.
db::ImportSource describeSource(const Project& project, const QString& path);

/// Whether two sources were read from the same path, even if the content differed.
bool isSamePlace(const db::ImportSource& a, const db::ImportSource& b);

/// Whether two imports were of files with the same name and bytes.
bool isSameFile(const db::Import& a, const db::Import& b);

/// Whether the file at `path` is one that the project has imported or borrowed, even if it was renamed or edited since,
/// or the import was undone. For imports made by release 0.1.0, any file with the same name counts.
bool isImportedFile(const Project& project, const QString& path);

} // namespace crivo
