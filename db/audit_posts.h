#pragma once

#include "db/records.h"
#include "db/sqlite.h"

/// The conditions of the lists of audit posts in db/tasks.h, for one post at a time.
namespace crivo::db {

/// Given to one of those lists, it gives every post that the list has for anyone.
inline constexpr MemberId anyone{};

bool awaitsOpinion(const Connection& file, PostKey post, MemberId annotator, int overlap);
bool isAbandoned(const Connection& file, PostKey post, MemberId annotator);
bool isDisputedAudit(const Connection& file, PostKey post, MemberId annotator, std::int64_t dimension);

} // namespace crivo::db
