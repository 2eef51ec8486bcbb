#pragma once

#include <functional>

#include "db/changes.h"
#include "db/sqlite.h"

/// Reads from the change log when people worked, why they were given each post, and what they were shown.
namespace crivo::db {

/// The wall-clock time of a change, in milliseconds since 1970.
std::int64_t timeOf(const Connection& file, Clock clock);

/// Visits the exposures that have a payload, oldest first.
void forEachDescribedExposure(const Connection& file,
                              const std::function<void(const Exposure&, std::string_view)>& visit);

/// The reason why each post was first served to anyone. An audit draw takes priority over any other reason. Gold
/// checks, practice and being sent back do not count.
std::map<PostKey, Reason> readOrigins(const Connection& file);

} // namespace crivo::db
