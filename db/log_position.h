#pragma once

#include "db/records.h"
#include "db/sqlite.h"

namespace crivo::db {

/// The position of the last change, ignoring changes of `exceptKind`. All zero if there is none.
LogPosition lastPosition(const Connection& file, std::string_view exceptKind = {});

bool hasReached(const Connection& file, const LogPosition& position);

} // namespace crivo::db
