#pragma once

namespace crivo::db {

/// Has the disk start on SQLite's large writes while they are still being made. Call it before the first connection is
/// opened. It changes only when data reaches the disk: a commit still waits for all of it.
///
/// Linux would otherwise hold an import or a backup in memory until its commit, and the processor would then wait.
void useEarlyWriteback();

} // namespace crivo::db
