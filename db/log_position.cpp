#include "db/log_position.h"

namespace crivo::db {

LogPosition lastPosition(const Connection& file, std::string_view exceptKind) {
    Rows row =
        file.query("SELECT key, device, sequence FROM changes WHERE kind <> ? ORDER BY key DESC LIMIT 1", exceptKind);
    if (!row.next())
        return {};
    return {row.get<std::int64_t>(0), row.get<std::int64_t>(1), row.get<std::int64_t>(2)};
}

bool hasReached(const Connection& file, const LogPosition& position) {
    return position.key == 0 || file.query("SELECT 1 FROM changes WHERE key = ? AND device = ? AND sequence = ?",
                                           position.key, position.device, position.sequence)
                                    .next();
}

} // namespace crivo::db
