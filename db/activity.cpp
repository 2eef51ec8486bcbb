#include "db/activity.h"

namespace crivo::db {

std::int64_t timeOf(const Connection& file, Clock clock) {
    return file.value<std::int64_t>("SELECT time FROM changes WHERE clock = ?", clock).value_or(0);
}

void forEachDescribedExposure(const Connection& file,
                              const std::function<void(const Exposure&, std::string_view)>& visit) {
    Rows rows = file.query(
        "SELECT changes.content, payloads.content FROM changes JOIN payloads ON change = key WHERE kind = ?"
        " ORDER BY clock",
        Exposure::kind);
    while (rows.next())
        visit(std::get<Exposure>(decode(Exposure::kind, rows.get<std::string_view>(0))), rows.get<std::string_view>(1));
}

std::map<PostKey, Reason> readOrigins(const Connection& file) {
    Rows rows = file.query("SELECT post, reason FROM servings WHERE +reason NOT IN (?, ?, ?) ORDER BY post, clock",
                           Reason::Check, Reason::Practice, Reason::Again);
    std::map<PostKey, Reason> origins;
    while (rows.next()) {
        const auto reason = rows.get<Reason>(1);
        const auto origin = origins.try_emplace(origins.end(), rows.get<PostKey>(0), reason);
        if (reason == Reason::Audit)
            origin->second = reason;
    }
    return origins;
}

} // namespace crivo::db
