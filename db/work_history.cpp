#include "db/work_history.h"

#include <algorithm>
#include <ranges>

#include "db/change_log.h"
#include "db/posts.h"

namespace crivo::db {
namespace {

/// An import's posts get consecutive keys, and only a spare post that takes another's place comes between them. No post
/// has had a spare if one copy made all the imports, none repeated a post, and nothing was undone.
bool hasOneRunPerImport(const Connection& file) {
    return *file.value<bool>(
        "SELECT count(DISTINCT device) <= 1 AND total(content ->> 'knownPosts') = 0"
        " AND NOT EXISTS (SELECT 1 FROM changes WHERE kind = ?)"
        " FROM changes WHERE kind = ? AND (content ->> 'posts' > 0 OR content ->> 'knownPosts' > 0)",
        Retract::kind, Import::kind);
}

/// The import of the first post with this key or a later one.
std::optional<ChangeKey> importFrom(const Connection& file, std::int64_t key) {
    return file.value<ChangeKey>("SELECT import FROM posts WHERE key >= ? ORDER BY key LIMIT 1", key);
}

/// Bisects for the key after the run that has this post, or else gives the last key. It needs hasOneRunPerImport().
std::int64_t endOfRun(const Connection& file, std::int64_t post) {
    const auto import = importFrom(file, post);
    const auto keys = std::views::iota(post, static_cast<std::int64_t>(lastPost(file)));
    const auto isInRun = [&](std::int64_t key) { return importFrom(file, key) == import; };
    return post + static_cast<std::int64_t>(std::ranges::partition_point(keys, isInRun) - keys.begin());
}

} // namespace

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
    const bool canBisect = hasOneRunPerImport(file);
    std::vector<ImportRun> runs;
    std::optional<ChangeKey> last;
    for (std::int64_t from = 0;;) {
        Rows start = file.query(
            "SELECT posts.key, import, device, sequence FROM posts CROSS JOIN changes ON changes.key = import"
            " WHERE posts.key >= ? AND import IS NOT ? ORDER BY posts.key LIMIT 1",
            from, last);
        if (!start.next())
            return runs;
        runs.push_back({start.get<PostKey>(0), {start.get<std::int64_t>(2), start.get<std::int64_t>(3)}});
        last = start.get<ChangeKey>(1);
        from = start.get<std::int64_t>(0);
        if (canBisect)
            from = endOfRun(file, from);
    }
}

bool hasPayload(const Connection& file, ChangeKey change) {
    return file.query("SELECT 1 FROM payloads WHERE change = ?", change).next();
}

} // namespace crivo::db
