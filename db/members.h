#pragma once

#include "db/records.h"
#include "db/sqlite.h"

namespace crivo::db {

struct MemberRow {
    Member member;
    std::optional<MemberId> mergedInto;
};

/// In the order of joining.
std::vector<MemberRow> readMembers(const Connection& file);

} // namespace crivo::db
