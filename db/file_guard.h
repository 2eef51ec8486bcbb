#pragma once

#include "db/sqlite.h"

namespace crivo::db {

/// Guards a connection that writes to a project file. The guard refuses to write once the file has been moved, deleted
/// or overwritten, and checkpoints the write-ahead log on closing. `claim` is kept until then.
std::unique_ptr<Guard> guardFile(const Connection& file, std::shared_ptr<void> claim);

/// Checkpoints every guarded file, for a process that is about to exit without closing its connections. `end` is called
/// before anything more can be committed. Thread-safe.
void checkpointGuardedFiles(const std::function<void()>& end);

} // namespace crivo::db
