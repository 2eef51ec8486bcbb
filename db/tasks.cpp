#include "db/tasks.h"

#include <algorithm>

#include <fmt/format.h>

#include "db/audit_posts.h"

namespace crivo::db {
namespace {

/// SQL conditions on a row of `tasks`: the task keeps the post from everyone else, or from the person ?1.
const std::string takes =
    fmt::format("state IN ({}, {})", fmt::underlying(State::Open), fmt::underlying(State::Labelled));
const std::string bars = fmt::format("({} OR (annotator = ?1 AND state <> {}))", takes, fmt::underlying(State::None));

const std::string selectFree =
    "SELECT key FROM posts WHERE NOT EXISTS (SELECT 1 FROM tasks WHERE post = key AND " + bars + ")";

int maskOf(const std::vector<Reason>& reasons) {
    int mask = 0;
    for (const Reason reason : reasons)
        mask |= 1 << static_cast<int>(reason);
    return mask;
}

const std::string isTouched = fmt::format("state <> {}", fmt::underlying(State::None));

/// An SQL condition on a row of `servings` called `audit`: its post is new to the person ?1.
const std::string isNew = fmt::format(
    "NOT EXISTS (SELECT 1 FROM tasks WHERE post = audit.post AND annotator = ?1 AND {})"
    " AND NOT EXISTS (SELECT 1 FROM sights WHERE post = audit.post AND annotator = ?1)",
    isTouched);
const std::string selectNewAudits = fmt::format("SELECT DISTINCT post FROM servings AS audit WHERE reason = {} AND {} ",
                                                fmt::underlying(Reason::Audit), isNew);

/// How many people hold such a post open or have labelled it, other than as a check or for practice.
const std::string opinions = fmt::format(
    "(SELECT count(*) FROM tasks WHERE post = audit.post AND {} AND NOT EXISTS"
    " (SELECT 1 FROM servings WHERE post = audit.post AND annotator = tasks.annotator AND +reason IN ({}, {})))",
    takes, fmt::underlying(Reason::Check), fmt::underlying(Reason::Practice));

// More conditions on `audit`, each shared by a list and by the test of one post.
const std::string lacksOpinions = "AND phase = 0 AND " + opinions + " < ?2";
const std::string isLeftUndone = fmt::format(
    "(+reason = {} OR (+reason = {} AND (?1 = {} OR phase IN (SELECT phase FROM servings WHERE annotator = ?1))))"
    " AND {} AND {} = 0",
    fmt::underlying(Reason::Audit), fmt::underlying(Reason::Phase), fmt::underlying(anyone), isNew, opinions);
const std::string isInDispute = fmt::format(
    "AND (SELECT min(labels) < max(labels) FROM answers WHERE post = audit.post AND dimension = ?2)"
    " AND NOT EXISTS (SELECT 1 FROM rulings WHERE post = audit.post AND dimension = ?2 AND labels IS NOT NULL)"
    " AND NOT EXISTS (SELECT 1 FROM tasks WHERE post = audit.post AND +state = {})",
    fmt::underlying(State::Open));
const std::string selectNewAudit = fmt::format(
    "SELECT 1 FROM servings AS audit WHERE post = ?3 AND +reason = {} AND {} ", fmt::underlying(Reason::Audit), isNew);

std::vector<Task> readTasks(Rows&& rows) {
    std::vector<Task> tasks;
    while (rows.next())
        tasks.push_back({rows.get<PostKey>(0), rows.get<MemberId>(1), rows.get<State>(2), rows.get<Reason>(3),
                         rows.get<int>(4), rows.get<std::optional<double>>(5)});
    return tasks;
}

} // namespace

// In a query with max(), SQLite takes the other columns from the row that has the maximum.
std::vector<Task> openWork(const Connection& file, MemberId annotator) {
    return readTasks(
        file.query("SELECT post, annotator, state, coalesce(reason, ?3), coalesce(phase, 0), probability,"
                   " max(servings.clock) AS served FROM tasks LEFT JOIN servings USING (post, annotator)"
                   " WHERE annotator = ?1 AND state = ?2 GROUP BY post ORDER BY served, rank",
                   annotator, State::Open, Reason::Again));
}

// A task that was taken back and later given anew belongs to its new serving alone.
std::vector<Task> phaseTasks(const Connection& file, std::optional<int> phase) {
    return readTasks(file.query(
        "SELECT post, annotator, iif(release_clock > given.clock AND serve_clock > release_clock"
        " AND work_clock NOT BETWEEN given.clock AND release_clock, ?5, state), reason, phase, probability"
        " FROM servings AS given JOIN tasks USING (post, annotator)"
        " WHERE reason IN (?2, ?3, ?4) AND phase > 0 AND phase = coalesce(?1, phase) ORDER BY given.clock, rank",
        phase, Reason::Audit, Reason::Overlap, Reason::Phase, State::None));
}

std::vector<PostKey> openTasks(const Connection& file, MemberId annotator, const std::vector<Reason>& reasons,
                               std::optional<std::size_t> count) {
    std::vector<PostKey> posts;
    for (const Task& task : openWork(file, annotator))
        if (std::ranges::count(reasons, task.reason) > 0 && posts.size() != count)
            posts.push_back(task.post);
    return posts;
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

std::vector<PostKey> touchedPosts(const Connection& file, std::optional<int> butPhase) {
    return file.column<PostKey>(
        "SELECT DISTINCT post FROM tasks WHERE " + isTouched +
            " AND NOT (state = ? AND EXISTS (SELECT 1 FROM servings"
            " WHERE post = tasks.post AND annotator = tasks.annotator AND phase = ?)) ORDER BY post",
        State::Open, butPhase);
}

std::vector<MemberId> holdersOf(const Connection& file, PostKey post) {
    return file.column<MemberId>("SELECT annotator FROM tasks WHERE post = ? AND " + isTouched, post);
}

std::vector<PostKey> awaitingOpinion(const Connection& file, MemberId annotator, int overlap,
                                     std::optional<std::size_t> count) {
    static const std::string sql = selectNewAudits + lacksOpinions + " ORDER BY clock, rank LIMIT coalesce(?3, -1)";
    return file.column<PostKey>(sql, annotator, overlap, count);
}

bool awaitsOpinion(const Connection& file, PostKey post, MemberId annotator, int overlap) {
    static const std::string sql = selectNewAudit + lacksOpinions;
    return file.query(sql, annotator, overlap, post).next();
}

std::vector<PostKey> abandonedPosts(const Connection& file, MemberId annotator) {
    static const std::string sql =
        "SELECT DISTINCT post FROM servings AS audit WHERE post IN (SELECT post FROM tasks WHERE state > ?2) AND " +
        isLeftUndone + " ORDER BY reason, clock, rank";
    return file.column<PostKey>(sql, annotator, State::Labelled);
}

bool isAbandoned(const Connection& file, PostKey post, MemberId annotator) {
    static const std::string sql =
        "SELECT 1 FROM servings AS audit WHERE post = ?3 AND EXISTS (SELECT 1 FROM tasks WHERE post = ?3 AND state > "
        "?2)"
        " AND " +
        isLeftUndone;
    return file.query(sql, annotator, State::Labelled, post).next();
}

std::vector<PostKey> disputedAudits(const Connection& file, MemberId annotator, std::int64_t dimension) {
    static const std::string sql = selectNewAudits + isInDispute + " ORDER BY clock, rank";
    return file.column<PostKey>(sql, annotator, dimension);
}

bool isDisputedAudit(const Connection& file, PostKey post, MemberId annotator, std::int64_t dimension) {
    static const std::string sql = selectNewAudit + isInDispute;
    return file.query(sql, annotator, dimension, post).next();
}

bool wasServedFor(const Connection& file, PostKey post, const std::vector<Reason>& reasons) {
    return file.query("SELECT 1 FROM servings WHERE post = ? AND (1 << reason) & ?", post, maskOf(reasons)).next();
}

std::int64_t countServed(const Connection& file, MemberId annotator, Reason reason) {
    return *file.value<std::int64_t>("SELECT count(*) FROM servings WHERE +annotator = ? AND reason = ? AND phase = 0",
                                     annotator, reason);
}

} // namespace crivo::db
