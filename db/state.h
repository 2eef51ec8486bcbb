#pragma once

#include "db/changes.h"
#include "db/sqlite.h"

namespace crivo::db {

/// Brings the state tables in line with one change. Only ChangeLog calls it.
///
/// Enrol and Merge must come in the order of their clocks. All other acts may come in any order, and more than once:
/// each row keeps the clock that set it, and yields only to a later one. Work on a post that the file does not have is
/// noted as awaited.
void applyChange(Connection& file, const Change& change);

void clearState(Connection& file);

} // namespace crivo::db
