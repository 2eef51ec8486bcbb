#pragma once

#include "db/records.h"
#include "db/sqlite.h"

namespace crivo::db {

/// The members, in the order in which they joined.
std::vector<MemberRow> readMembers(const Connection& file);

/// Sets those of a member's fields in which `after` differs from `before`, or all of them if there is no `before`.
/// Groups are added and removed one by one. Use it only to apply the change log.
void editMember(Connection& file, const std::optional<Member>& before, const Member& after);

} // namespace crivo::db
