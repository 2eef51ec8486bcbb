#pragma once

#include <QLockFile>

#include "core/base/progress.h"
#include "core/project/project.h"

namespace crivo {

/// The least time between automatic backups.
constexpr std::chrono::minutes backupInterval{15};

/// Finishes erasures, and makes a backup if one is due. The window and every command call it.
void runMaintenance(const Project& project, std::chrono::seconds interval = backupInterval,
                    const Progress& progress = unwatched);

/// Locks the project against a second window until the result is destroyed. Throws if a window has the lock already.
/// Commands do not need this lock.
std::unique_ptr<QLockFile> claimForLoops(const QString& project);

} // namespace crivo
