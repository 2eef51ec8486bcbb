#include "db/work_history.h"

#include "db/change_log.h"

namespace crivo::db {

std::vector<WorkEvent> readWorkEvents(const Connection& file) {
    Rows rows = file.query(
        "SELECT posts.key, content ->> 'annotator', min(clock, coalesce(content ->> 'asOf', clock)) AS time_of_work,"
        " content ->> '$.import.device', content ->> '$.import.sequence'"
        " FROM changes CROSS JOIN posts ON id = content ->> 'post' WHERE kind IN (?, ?) ORDER BY time_of_work",
        Annotate::kind, ImportAnswers::kind);
    std::vector<WorkEvent> dealings;
    while (rows.next()) {
        WorkEvent& dealing =
            dealings.emplace_back(WorkEvent{rows.get<PostKey>(0), rows.get<MemberId>(1), rows.get<Clock>(2)});
        if (const auto device = rows.get<std::optional<std::int64_t>>(3))
            dealing.import = {*device, rows.get<std::int64_t>(4)};
    }
    return dealings;
}

ImportedAnswers lastImportedAnswers(const Connection& file, const std::set<PostKey>& posts) {
    ImportedAnswers last;
    if (posts.empty())
        return last;
    const std::set<ChangeId> gone = retracted(file);
    Rows rows = file.query(
        "SELECT posts.key, text, clock, content, (SELECT merged_into FROM members WHERE id = content ->> 'annotator')"
        " FROM changes CROSS JOIN posts ON posts.id = content ->> 'post' WHERE kind = ?",
        ImportAnswers::kind);
    while (rows.next()) {
        const auto post = rows.get<PostKey>(0);
        if (!posts.contains(post))
            continue;
        const auto act = std::get<ImportAnswers>(decode(ImportAnswers::kind, rows.get<std::string_view>(3)));
        if (gone.contains(act.import) ||
            (act.text != TextMark::Any && act.text != markOf(rows.get<std::string_view>(1))))
            continue;
        const Clock clock = std::min(rows.get<Clock>(2), act.asOf.value_or(rows.get<Clock>(2)));
        const MemberId annotator = rows.get<std::optional<MemberId>>(4).value_or(act.annotator);
        for (const auto& [dimension, answer] : act.after.answers)
            if (answer && clock > last[{post, annotator, dimension}].clock)
                last[{post, annotator, dimension}] = {*answer, clock};
    }
    return last;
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
