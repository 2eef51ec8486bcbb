#include "db/copy.h"

#include "db/changes.h"

namespace crivo::db {

std::optional<Copy> readCopy(const Connection& file) {
    Rows row = file.query("SELECT owner, personal FROM copy JOIN members ON id = owner");
    return row.next() ? std::optional(Copy{row.get<MemberId>(0), row.get<bool>(1)}) : std::nullopt;
}

void writeCopy(Connection& file, const Copy& copy) {
    file.run("REPLACE INTO copy VALUES (1, ?, ?)", copy.owner, copy.personal);
}

std::vector<MemberId> copyHolders(const Connection& file) {
    return file.column<MemberId>("SELECT DISTINCT coalesce(merged_into, id) FROM members WHERE has_copy ORDER BY 1");
}

std::optional<std::int64_t> lastWorkTime(const Connection& file, MemberId member) {
    return file.value<std::int64_t>(
        "SELECT time FROM changes WHERE kind IN (?, ?) AND author = ? ORDER BY clock DESC LIMIT 1", Annotate::kind,
        ImportAnswers::kind, member);
}

} // namespace crivo::db
