#pragma once

#include <functional>

#include "db/sqlite.h"

namespace crivo::db {

/// Opens a project file for durable writes, and brings its format up to date in one transaction. `beforeMigrating` is
/// called first if the file holds data in an older format.
///
/// Access::Create expects a file that is missing or empty. Files of other programs and of a newer Crivo are refused
/// untouched.
Connection openProjectFile(const QString& path, Access access,
                           const std::function<void(const Connection&)>& beforeMigrating = {});

} // namespace crivo::db
