#pragma once

#include "db/changes.h"
#include "db/sqlite.h"

namespace crivo::db {

/// Applies one change to the state tables. Only ChangeLog calls it.
///
/// Enrol and Merge must come in the order of their clocks. All other acts may come in any order, and more than once:
/// each row keeps the clock that set it, and the last writer wins. Work on a post that the file does not have is
/// recorded as waiting for that post.
void applyChange(Connection& file, const Change& change);

void clearState(Connection& file);

} // namespace crivo::db
