#pragma once

#include "core/base/error.h"
#include "core/project/project.h"

// Checks that stop an export from overwriting a file that cannot be made again. Code that writes to a path from the
// user must call them first.

namespace crivo {

/// Throws if `path` is a project file, a backup of one, or a project's write-ahead log. Nothing overrides that.
void refuseToReplaceProject(const QString& path);

/// Like refuseToReplaceProject(), but also throws if writing to `path` would replace `kept`.
void refuseToOverwrite(const QString& kept, const QString& path);

/// Thrown when an export would replace an imported file. The user may override this.
class WouldReplaceImport : public Error {
public:
    using Error::Error;
};

/// Whether the project has imported the file at `path`, or has borrowed one of that name.
bool isSourceFile(const Project& project, const QString& path);

/// Throws WouldReplaceImport for a source file.
void refuseToReplaceImport(const Project& project, const QString& path);

} // namespace crivo
