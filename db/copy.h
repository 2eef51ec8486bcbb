#pragma once

#include "db/records.h"
#include "db/sqlite.h"

namespace crivo::db {

/// What a file that is shared with a team knows of itself. It is no part of the log.
struct Copy {
    MemberId owner{};
    bool personal = false;

    bool operator==(const Copy&) const = default;
};

std::optional<Copy> readCopy(const Connection& file);
void writeCopy(Connection& file, const Copy& copy);

/// The people who work on a copy of their own, ascending.
std::vector<MemberId> copyHolders(const Connection& file);

/// When a person last labelled a post, of all that has reached this file, in milliseconds since 1970 by their own
/// clock.
std::optional<std::int64_t> lastWorkTime(const Connection& file, MemberId member);

} // namespace crivo::db
