#pragma once

#include <string_view>

#include "db/records.h"

namespace crivo {

using db::Member;
using db::MemberId;

/// The people of a project.
class Roster {
public:
    Roster() = default;
    explicit Roster(const std::vector<db::MemberRow>& rows);

    /// The members in the order of joining, without those who were merged into someone else.
    const std::vector<Member>& members() const { return members_; }

    /// The member with this id, or the member that it was merged into.
    const Member& operator[](MemberId id) const;

    /// Like operator[], but null if this copy does not know them, as after a restore.
    const Member* find(MemberId id) const;

    /// Finds a member by their name or a name merged into it, ignoring case and spacing.
    const Member* find(std::string_view name) const;

    /// Like find(), but throws an Error that lists the members.
    const Member& require(std::string_view name) const;

    /// The lead who joined first.
    const Member& firstLead() const;

    /// Those who were merged into this member.
    std::vector<Member> aliasesOf(MemberId id) const;

    /// The member, followed by those who were merged into them.
    std::vector<Member> withAliases(MemberId id) const;

    /// An unused id that is derived from the name, so two copies of a project that add the same person agree on it.
    MemberId idFor(std::string_view name) const;

private:
    std::vector<db::MemberRow> rows_;
    std::vector<Member> members_;
    std::map<MemberId, std::size_t> byId_; ///< Positions in `members_`, for the ids of aliases too.
    std::map<std::string, MemberId> byName_;
};

} // namespace crivo
