#pragma once

#include "core/project/project.h"

namespace crivo {

/// What became of a project file that was moved, deleted or overwritten while it was open.
struct Relocation {
    QString path;    ///< The file to open next. Empty if there is none.
    QString message; ///< What happened, and where the labels are.
};

/// Returns nothing while the file is in its place. If it was moved, its backups follow it. If it was deleted or
/// replaced, what it held is saved under a new name.
std::optional<Relocation> relocate(const Project& project);

} // namespace crivo
