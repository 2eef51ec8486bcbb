#include "db/serving_history.h"

#include "db/changes.h"

namespace crivo::db {

std::vector<Serving> readServings(const Connection& file) {
    Rows rows = file.query(
        "SELECT post, annotator, given.clock, reason, probability, phase"
        " FROM servings AS given JOIN tasks USING (post, annotator) WHERE reason <> ?"
        " AND (release_clock < given.clock OR work_clock BETWEEN given.clock AND release_clock) ORDER BY given.clock",
        Reason::Again);
    std::vector<Serving> servings;
    while (rows.next())
        servings.push_back({rows.get<PostKey>(0), rows.get<MemberId>(1), rows.get<Clock>(2), rows.get<Reason>(3),
                            rows.get<std::optional<double>>(4), rows.get<int>(5)});
    return servings;
}

std::map<int, std::string> readPhaseSelections(const Connection& file) {
    Rows rows = file.query(
        "SELECT phase, content ->> '$.pool.selection' AS selection"
        " FROM (SELECT DISTINCT phase, clock FROM servings WHERE reason = ? AND phase > 0)"
        " CROSS JOIN changes USING (clock) WHERE +kind = ? AND selection <> ''",
        Reason::Audit, Serve::kind);
    std::map<int, std::string> selections;
    while (rows.next())
        selections.emplace(rows.get<int>(0), rows.get<std::string_view>(1));
    return selections;
}

} // namespace crivo::db
