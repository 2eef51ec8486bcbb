#pragma once

#include <functional>

#include "db/changes.h"
#include "db/sqlite.h"

/// When, why and with what in view people worked.
namespace crivo::db {

/// The wall-clock times of each author's acts at the desk, in milliseconds and in the order of the acts.
std::map<MemberId, std::vector<std::int64_t>> annotationTimes(const Connection& file);

/// The wall-clock time of a change, in milliseconds since 1970.
std::int64_t timeOf(const Connection& file, Clock clock);

/// Visits the sights that have a payload, oldest first.
void forEachDescribedSight(const Connection& file, const std::function<void(const Exposure&, std::string_view)>& visit);

/// Why each post first came before someone. Being drawn for an audit goes before any other reason, and checks, practice
/// and being sent back are none.
std::map<PostKey, Reason> readOrigins(const Connection& file);

} // namespace crivo::db
