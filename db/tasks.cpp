#include "db/tasks.h"

#include <fmt/format.h>

namespace crivo::db {
namespace {

/// Of a row of `tasks`: it keeps the post from everyone else, or it keeps the post from the person ?1.
const std::string takes =
    fmt::format("state IN ({}, {})", fmt::underlying(State::Open), fmt::underlying(State::Labelled));
const std::string bars = fmt::format("({} OR (annotator = ?1 AND state <> {}))", takes, fmt::underlying(State::None));

const std::string selectFree =
    "SELECT key FROM posts WHERE NOT EXISTS (SELECT 1 FROM tasks WHERE post = key AND " + bars + ")";

} // namespace

std::vector<PostKey> openTasks(const Connection& file, MemberId annotator, const std::vector<Reason>& reasons,
                               std::optional<std::size_t> count) {
    int mask = 0;
    for (const Reason reason : reasons)
        mask |= 1 << static_cast<int>(reason);
    // Beside max(), SQLite takes the other columns from the row that has the maximum.
    return file.column<PostKey>(
        "SELECT post, coalesce(reason, ?5) AS why, max(servings.clock) AS served"
        " FROM tasks LEFT JOIN servings USING (post, annotator) WHERE annotator = ?1 AND state = ?2"
        " GROUP BY post HAVING (1 << why) & ?3 ORDER BY served, rank LIMIT coalesce(?4, -1)",
        annotator, State::Open, mask, count, Reason::Again);
}

std::vector<PostKey> doneTasks(const Connection& file, MemberId annotator) {
    return file.column<PostKey>("SELECT post FROM tasks WHERE annotator = ? AND state NOT IN (?, ?) ORDER BY clock",
                                annotator, State::None, State::Open);
}

std::vector<PostKey> lastServed(const Connection& file, MemberId annotator, std::size_t count) {
    return file.column<PostKey>("SELECT post FROM servings WHERE annotator = ? ORDER BY clock DESC LIMIT ?", annotator,
                                count);
}

std::int64_t countTasks(const Connection& file, MemberId annotator, State state) {
    return *file.value<std::int64_t>("SELECT count(*) FROM tasks WHERE annotator = ? AND state = ?", annotator, state);
}

std::vector<PostKey> takenPosts(const Connection& file) {
    return file.column<PostKey>("SELECT DISTINCT post FROM tasks WHERE " + takes + " ORDER BY post");
}

bool isFree(const Connection& file, PostKey post, MemberId annotator) {
    static const std::string sql = selectFree + " AND key = ?2";
    return file.query(sql, annotator, post).next();
}

std::vector<PostKey> freePosts(const Connection& file, MemberId annotator) {
    return file.column<PostKey>(selectFree + " ORDER BY key", annotator);
}

std::int64_t countUnfree(const Connection& file, MemberId annotator) {
    return *file.value<std::int64_t>("SELECT count(DISTINCT post) FROM tasks WHERE " + bars, annotator);
}

std::vector<PostKey> awaitingOpinion(const Connection& file, MemberId annotator, int overlap, std::size_t count) {
    static const std::string sql =
        "SELECT DISTINCT post FROM servings AS audit WHERE reason = ?2"
        " AND NOT EXISTS (SELECT 1 FROM tasks WHERE post = audit.post AND annotator = ?1)"
        " AND NOT EXISTS (SELECT 1 FROM sights WHERE post = audit.post AND annotator = ?1)"
        " AND (SELECT count(*) FROM tasks WHERE post = audit.post AND " +
        takes + ") < ?3 ORDER BY clock, rank LIMIT ?4";
    return file.column<PostKey>(sql, annotator, Reason::Audit, overlap, count);
}

bool wasServedFor(const Connection& file, PostKey post, Reason reason) {
    return file.query("SELECT 1 FROM servings WHERE post = ? AND +reason = ?", post, reason).next();
}

std::int64_t countServed(const Connection& file, Reason reason) {
    return *file.value<std::int64_t>("SELECT count(*) FROM servings WHERE reason = ?", reason);
}

std::vector<PostKey> pickedPosts(const Connection& file) {
    return file.column<PostKey>(
        "SELECT post FROM servings GROUP BY post HAVING max(reason IN (?, ?, ?)) AND NOT max(reason = ?) ORDER BY post",
        Reason::Learn, Reason::Find, Reason::Search, Reason::Audit);
}

} // namespace crivo::db
