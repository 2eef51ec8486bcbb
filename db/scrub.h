#pragma once

#include "db/sqlite.h"

namespace crivo::db {

/// Overwrites all the unused space of a project file with zeros, and empties its write-ahead log, so that nothing that
/// was deleted from it can be found. Unlike VACUUM, it keeps other writers waiting only for moments. It changes no byte
/// that is in use, so it may be interrupted at any point, and repeated.
///
/// Returns false if a reader kept the log from being emptied. Throws Damaged if the file is corrupt.
bool scrub(const Connection& file);

} // namespace crivo::db
