#pragma once

#include "db/sqlite.h"

namespace crivo::db {

/// Guards a connection that writes to a project file. It refuses to write once the file has been moved, deleted or
/// overwritten, and leaves the file whole without its log on closing. `claim` is kept until then.
std::unique_ptr<Guard> guardFile(const Connection& file, std::shared_ptr<void> claim);

/// For a process that is about to end without closing its connections: makes every guarded file whole without its log.
/// `end` is called before anything more can be committed. Any thread may call it.
void checkpointGuardedFiles(const std::function<void()>& end);

} // namespace crivo::db
