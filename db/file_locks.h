#pragma once

namespace crivo::db {

/// Makes SQLite use open file description locks. Call it before the first connection is opened.
///
/// By default SQLite takes POSIX locks, which a process loses when it closes *any* descriptor of the file. A file
/// dialog, a hash or a copy does just that. Another program would then think that the file is unused, and delete its
/// live write-ahead log. Open file description locks have no such rule, and other programs' POSIX locks respect them.
void useOpenFileLocks();

} // namespace crivo::db
