#include "db/members.h"

namespace crivo::db {

std::vector<MemberRow> readMembers(const Connection& file) {
    std::vector<MemberRow> members;
    Rows rows =
        file.query("SELECT id, name, lead, groups, in_gold, in_training, merged_into FROM members ORDER BY joined");
    while (rows.next()) {
        members.push_back(
            {{.id = rows.get<MemberId>(0),
              .name = rows.get<std::string>(1),
              .lead = rows.get<bool>(2),
              .groups = file.column<std::string>("SELECT value FROM json_each(?)", rows.get<std::string_view>(3)),
              .inGold = rows.get<bool>(4),
              .inTraining = rows.get<bool>(5)},
             rows.get<std::optional<MemberId>>(6)});
    }
    return members;
}

} // namespace crivo::db
