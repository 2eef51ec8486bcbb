#include "db/members.h"

#include <algorithm>

#include <nlohmann/json.hpp>

namespace crivo::db {
namespace {

using Groups = std::vector<std::string>;

const std::string selectMembers = "SELECT id, name, lead, groups, in_gold, in_training, merged_into FROM members ";

Member memberIn(const Connection& file, const Rows& row) {
    return {.id = row.get<MemberId>(0),
            .name = row.get<std::string>(1),
            .lead = row.get<bool>(2),
            .groups = file.column<std::string>("SELECT value FROM json_each(?)", row.get<std::string_view>(3)),
            .inGold = row.get<bool>(4),
            .inTraining = row.get<bool>(5)};
}

Groups editedGroups(Groups current, const Groups& before, const Groups& after) {
    if (current == before)
        return after;
    const auto has = [](const Groups& groups, const std::string& group) {
        return std::ranges::find(groups, group) != groups.end();
    };
    std::erase_if(current, [&](const std::string& group) { return has(before, group) && !has(after, group); });
    for (const std::string& group : after)
        if (!has(before, group) && !has(current, group))
            current.push_back(group);
    return current;
}

Member edited(Member current, const Member& before, const Member& after) {
    const auto take = [&](auto... fields) {
        ((current.*fields = after.*fields == before.*fields ? current.*fields : after.*fields), ...);
    };
    take(&Member::name, &Member::lead, &Member::inGold, &Member::inTraining);
    current.groups = editedGroups(current.groups, before.groups, after.groups);
    return current;
}

} // namespace

std::vector<MemberRow> readMembers(const Connection& file) {
    std::vector<MemberRow> members;
    for (Rows rows = file.query(selectMembers + "ORDER BY joined"); rows.next();)
        members.push_back({memberIn(file, rows), rows.get<std::optional<MemberId>>(6)});
    return members;
}

void editMember(Connection& file, const std::optional<Member>& before, const Member& after) {
    Member member = after;
    if (Rows row = file.query(selectMembers + "WHERE id = ?", after.id); before && row.next())
        member = edited(memberIn(file, row), *before, after);
    file.run("UPDATE members SET name = ?, lead = ?, groups = ?, in_gold = ?, in_training = ? WHERE id = ?",
             member.name, member.lead, nlohmann::json(member.groups).dump(), member.inGold, member.inTraining,
             member.id);
}

} // namespace crivo::db
