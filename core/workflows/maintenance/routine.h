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

/// Keeps a second window off the project for as long as the result lives. Throws if a window has it already. Commands
/// need no such claim.
std::unique_ptr<QLockFile> claimForLoops(const QString& project);

} // namespace crivo
