#include "db/answers.h"

#include <limits>

#include <fmt/format.h>

#include "db/label_list.h"

namespace crivo::db {
namespace {

/// The bounds of a range that holds one post, or all. Unlike "?1 IS NULL OR post = ?1", a range can use the index.
std::pair<PostKey, PostKey> rangeOf(std::optional<PostKey> post) {
    return {post.value_or(PostKey{}), post.value_or(PostKey{std::numeric_limits<std::int64_t>::max()})};
}

/// An SQL condition on a row of `answers`: it has labels, and the person was not given the post for one of `reasons`.
/// Few posts are, so the first test spares most rows the search in the second.
std::string isAnswerOutside(std::string_view reasons) {
    return fmt::format(
        "labels IS NOT NULL AND (+post NOT IN (SELECT +post FROM servings WHERE reason IN ({0})) OR NOT EXISTS"
        " (SELECT 1 FROM servings WHERE post = answers.post AND +annotator = answers.annotator AND +reason IN ({0})))",
        reasons);
}

} // namespace

void forEachAnswer(const Connection& file, std::optional<PostKey> post, const std::function<void(AnswerRow)>& visit) {
    const auto [first, last] = rangeOf(post);
    Rows rows = file.query(
        "SELECT post, dimension, annotator, labels, blind, guidelines, clock FROM answers"
        " WHERE post BETWEEN ? AND ? AND labels IS NOT NULL ORDER BY post",
        first, last);
    while (rows.next()) {
        const auto blind = rows.get<std::optional<std::string_view>>(4);
        visit({.post = rows.get<PostKey>(0),
               .dimension = rows.get<std::int64_t>(1),
               .annotator = rows.get<MemberId>(2),
               .answer = {.labels = parseLabelList(rows.get<std::string_view>(3)),
                          .blind = blind ? std::optional(parseLabelList(*blind)) : std::nullopt,
                          .guidelines = rows.get<int>(5)},
               .clock = rows.get<Clock>(6)});
    }
}

std::vector<RulingRow> readRulings(const Connection& file, std::optional<PostKey> post) {
    const auto [first, last] = rangeOf(post);
    Rows rows = file.query(
        "SELECT post, dimension, labels, lead, clock FROM rulings"
        " WHERE post BETWEEN ? AND ? AND labels IS NOT NULL ORDER BY post",
        first, last);
    std::vector<RulingRow> rulings;
    while (rows.next())
        rulings.push_back({rows.get<PostKey>(0), rows.get<std::int64_t>(1),
                           parseLabelList(rows.get<std::string_view>(2)), rows.get<MemberId>(3), rows.get<Clock>(4)});
    return rulings;
}

std::optional<Clock> rulingClock(const Connection& file, PostKey post, std::int64_t dimension) {
    return file.value<Clock>("SELECT clock FROM rulings WHERE post = ? AND dimension = ?", post, dimension);
}

std::vector<GoldCheck> readGoldChecks(const Connection& file, std::optional<PostKey> post) {
    // The unary plus stops SQLite from choosing the slower index.
    Rows rows = file.query(post ? "SELECT post, annotator, reason FROM servings WHERE +reason IN (?, ?) AND post = ?"
                                  " GROUP BY 1, 2 ORDER BY 1, 2"
                                : "SELECT +post, annotator, reason FROM servings WHERE reason IN (?, ?) AND ? IS NULL"
                                  " GROUP BY 1, 2 ORDER BY 1, 2",
                           Reason::Check, Reason::Practice, post);
    std::vector<GoldCheck> trials;
    while (rows.next())
        trials.push_back({rows.get<PostKey>(0), rows.get<MemberId>(1), rows.get<Reason>(2)});
    return trials;
}

Work readWork(const Connection& file, PostKey post, MemberId annotator) {
    Work work;
    work.state = file.value<State>("SELECT state FROM tasks WHERE post = ? AND annotator = ?", post, annotator)
                     .value_or(State::None);
    forEachAnswer(file, post, [&](AnswerRow row) {
        if (row.annotator == annotator)
            work.answers[row.dimension] = std::move(row.answer);
    });
    return work;
}

bool hasImportedAnswer(const Connection& file, PostKey post, MemberId annotator) {
    return file.query("SELECT 1 FROM imported_answers WHERE post = ? AND annotator = ?", post, annotator).next();
}

bool hasSeen(const Connection& file, PostKey post, MemberId annotator) {
    return file.query("SELECT 1 FROM sights WHERE post = ? AND annotator = ?", post, annotator).next();
}

std::string readNote(const Connection& file, PostKey post, MemberId annotator) {
    return file
        .value<std::string>("SELECT content FROM notes JOIN payloads USING (change) WHERE post = ? AND annotator = ?",
                            post, annotator)
        .value_or("");
}

std::vector<Remark> readRemarks(const Connection& file, std::optional<PostKey> post) {
    const auto [first, last] = rangeOf(post);
    Rows rows = file.query(
        "SELECT post, annotator, state, content FROM tasks"
        " LEFT JOIN notes USING (post, annotator) LEFT JOIN payloads USING (change)"
        " WHERE post BETWEEN ? AND ? AND (content IS NOT NULL OR state IN (?, ?, ?)) ORDER BY post",
        first, last, State::Skipped, State::Unclear, State::Cleared);
    std::vector<Remark> remarks;
    while (rows.next())
        remarks.push_back({rows.get<PostKey>(0), rows.get<MemberId>(1), rows.get<State>(2), rows.get<std::string>(3)});
    return remarks;
}

std::int64_t countLabelled(const Connection& file) {
    static const std::string isVote = isAnswerOutside("?1, ?2");
    static const std::string sql = "SELECT (SELECT count(DISTINCT post) FROM answers WHERE " + isVote +
                                   ") + (SELECT count(DISTINCT post) FROM rulings WHERE labels IS NOT NULL"
                                   " AND NOT EXISTS (SELECT 1 FROM answers WHERE post = rulings.post AND " +
                                   isVote + "))";
    return *file.value<std::int64_t>(sql, Reason::Check, Reason::Practice);
}

std::map<MemberId, std::int64_t> countLabelledByMember(const Connection& file) {
    std::map<MemberId, std::int64_t> counts;
    static const std::string sql =
        "SELECT annotator, count(DISTINCT post) FROM answers WHERE " + isAnswerOutside("?1") + " GROUP BY 1";
    Rows rows = file.query(sql, Reason::Practice);
    while (rows.next())
        counts[rows.get<MemberId>(0)] = rows.get<std::int64_t>(1);
    return counts;
}

} // namespace crivo::db
