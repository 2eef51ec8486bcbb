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

std::optional<FileMark> readFileMark(const Connection& file) {
    if (!file.value<int>("SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = 'file_mark'"))
        return std::nullopt;
    Rows row = file.query("SELECT id, user, disk_id FROM file_mark");
    if (!row.next())
        return std::nullopt;
    return FileMark{row.get<std::string>(0), row.get<std::string>(1), row.get<std::string>(2)};
}

// This table is not part of the versioned format, since a project is complete without it.
void writeFileMark(Connection& file, const FileMark& mark) {
    file.script(
        "CREATE TABLE IF NOT EXISTS file_mark (one INTEGER PRIMARY KEY CHECK (one = 1), id TEXT NOT NULL,"
        " user TEXT NOT NULL, disk_id TEXT NOT NULL) STRICT");
    file.run("REPLACE INTO file_mark VALUES (1, ?, ?, ?)", mark.id, mark.user, mark.diskId);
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
