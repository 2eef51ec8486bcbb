#pragma once

#include "core/base/error.h"
#include "core/project/project.h"

// What stops an export from destroying a file that cannot be made again. Whatever writes to a path that a person gave
// asks here first.

namespace crivo {

/// Throws if `path` is a project file, a backup of one, or a project's write-ahead log. Nothing overrides that.
void refuseToReplaceProject(const QString& path);

/// The same, and throws too if writing to `path` would replace `kept`.
void refuseToOverwrite(const QString& kept, const QString& path);

/// A person may still ask for the file to be replaced.
class WouldReplaceImport : public Error {
public:
    using Error::Error;
};

/// Whether the project has imported the file at `path`, or has borrowed one of that name.
bool isSourceFile(const Project& project, const QString& path);

/// Throws WouldReplaceImport for a source file.
void refuseToReplaceImport(const Project& project, const QString& path);

} // namespace crivo
