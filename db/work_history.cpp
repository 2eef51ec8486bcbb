#include "db/work_history.h"

namespace crivo::db {

std::vector<Dealing> readDealings(const Connection& file) {
    Rows rows = file.query(
        "SELECT posts.key, content ->> 'annotator', clock, content ->> '$.import.device',"
        " content ->> '$.import.sequence' FROM changes CROSS JOIN posts ON id = content ->> 'post'"
        " WHERE kind IN (?, ?) ORDER BY clock",
        Annotate::kind, ImportAnswers::kind);
    std::vector<Dealing> dealings;
    while (rows.next()) {
        Dealing& dealing =
            dealings.emplace_back(Dealing{rows.get<PostKey>(0), rows.get<MemberId>(1), rows.get<Clock>(2)});
        if (const auto device = rows.get<std::optional<std::int64_t>>(3))
            dealing.import = {*device, rows.get<std::int64_t>(4)};
    }
    return dealings;
}

std::vector<std::int64_t> answerGaps(const Connection& file, MemberId annotator, std::size_t count) {
    return file.column<std::int64_t>(
        "SELECT time - lag(time) OVER (ORDER BY time) FROM"
        " (SELECT time FROM changes WHERE kind = ? AND author = ? ORDER BY clock DESC LIMIT ?) LIMIT -1 OFFSET 1",
        Annotate::kind, annotator, count + 1);
}

std::vector<ImportRun> readImportRuns(const Connection& file) {
    std::vector<ImportRun> runs;
    std::optional<ChangeKey> last;
    for (Rows rows = file.query("SELECT key, import FROM posts ORDER BY key"); rows.next();) {
        if (std::exchange(last, rows.get<ChangeKey>(1)) == rows.get<ChangeKey>(1))
            continue;
        Rows change = file.query("SELECT device, sequence FROM changes WHERE key = ?", last);
        change.next();
        runs.push_back({rows.get<PostKey>(0), {change.get<std::int64_t>(0), change.get<std::int64_t>(1)}});
    }
    return runs;
}

bool hasPayload(const Connection& file, ChangeKey change) {
    return file.query("SELECT 1 FROM payloads WHERE change = ?", change).next();
}

} // namespace crivo::db
