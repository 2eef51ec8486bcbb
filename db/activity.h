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
void forEachDescribedSight(const Connection& file, const std::function<void(const See&, std::string_view)>& visit);

/// How a post first came before someone. Being drawn for an audit goes before any other reason.
struct Origin {
    PostKey post{};
    Reason reason = Reason::Explore;
    int phase = 0; ///< The first that had it, or zero.
};

/// Ascending. Checks, practice and posts sent back are no origin.
std::vector<Origin> readOrigins(const Connection& file);

/// Ascending.
std::vector<int> servedPhases(const Connection& file);

} // namespace crivo::db
