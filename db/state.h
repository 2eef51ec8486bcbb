#pragma once

#include "db/changes.h"
#include "db/sqlite.h"

namespace crivo::db {

/// Brings the state tables in line with one change. Only ChangeLog calls it.
///
/// Each row keeps the clock that set it and yields only to a later one, so people's work on posts gives the same state
/// in whatever order it is applied. Work on a post that the file does not have is passed over.
void applyChange(Connection& file, const Change& change);

void clearState(Connection& file);

} // namespace crivo::db
