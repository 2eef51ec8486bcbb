#include "db/activity.h"

namespace crivo::db {

std::map<MemberId, std::vector<std::int64_t>> annotationTimes(const Connection& file) {
    std::map<MemberId, std::vector<std::int64_t>> times;
    Rows rows = file.query("SELECT author, time FROM changes WHERE kind = ? ORDER BY author, clock", Annotate::kind);
    while (rows.next())
        times[rows.get<MemberId>(0)].push_back(rows.get<std::int64_t>(1));
    return times;
}

std::int64_t timeOf(const Connection& file, Clock clock) {
    return file.value<std::int64_t>("SELECT time FROM changes WHERE clock = ?", clock).value_or(0);
}

void forEachDescribedSight(const Connection& file, const std::function<void(const See&, std::string_view)>& visit) {
    Rows rows = file.query(
        "SELECT changes.content, payloads.content FROM changes JOIN payloads ON change = key WHERE kind = ?"
        " ORDER BY clock",
        See::kind);
    while (rows.next())
        visit(std::get<See>(decode(See::kind, rows.get<std::string_view>(0))), rows.get<std::string_view>(1));
}

std::vector<Origin> readOrigins(const Connection& file) {
    Rows rows =
        file.query("SELECT post, reason, phase FROM servings WHERE +reason NOT IN (?, ?, ?) ORDER BY post, clock",
                   Reason::Check, Reason::Practice, Reason::Again);
    std::vector<Origin> origins;
    while (rows.next()) {
        const Origin serving{rows.get<PostKey>(0), rows.get<Reason>(1), rows.get<int>(2)};
        if (origins.empty() || origins.back().post != serving.post)
            origins.push_back(serving);
        if (serving.reason == Reason::Audit)
            origins.back().reason = Reason::Audit;
        if (origins.back().phase == 0)
            origins.back().phase = serving.phase;
    }
    return origins;
}

std::vector<int> servedPhases(const Connection& file) {
    return file.column<int>("SELECT DISTINCT phase FROM servings WHERE phase > 0 ORDER BY phase");
}

} // namespace crivo::db
