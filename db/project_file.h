#pragma once

#include "db/sqlite.h"

namespace crivo::db {

/// Opens a project file for durable writes. One in an older format is backed up, and then brought up to date in one
/// transaction by the .sql files of `migrations`.
///
/// On a disk that is full or read-only, the project can still be read, and every write says why it fails.
///
/// Access::Create expects a file that is missing or empty. Files of other programs and of a newer Crivo are refused
/// untouched.
Connection openProjectFile(const QString& path, Access access, const QString& migrations = ":/schema");

} // namespace crivo::db
