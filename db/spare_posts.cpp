#include "db/spare_posts.h"

#include <algorithm>

#include "db/posts.h"

namespace crivo::db {
namespace {

const std::string columns = "id, import, text, parent, thread, title, author, date, extra";

/// Puts the earliest of a post's spares in its place. The post keeps its key.
void promote(Connection& file, PostKey post) {
    const auto spare = file.value<std::int64_t>(
        "SELECT spare.rowid FROM posts JOIN spare_posts AS spare USING (id) JOIN changes ON changes.key = spare.import"
        " WHERE posts.key = ? ORDER BY clock, device LIMIT 1",
        post);
    file.run(
        "UPDATE posts SET (" + columns + ") = (SELECT " + columns + " FROM spare_posts WHERE rowid = ?) WHERE key = ?",
        spare, post);
    file.run("DELETE FROM spare_posts WHERE rowid = ?", spare);
}

} // namespace

bool addOrSpare(Connection& file, ChangeKey import, const PostView& post) {
    if (addPost(file, import, post))
        return false;
    const Post standing = readPost(file, findPost(file, post.id).value()).value();
    const auto order = file.value<int>(
        "SELECT CASE WHEN new.key = old.key THEN NULL ELSE (new.clock, new.device) < (old.clock, old.device) END"
        " FROM posts JOIN changes AS old ON old.key = import, changes AS new WHERE posts.key = ? AND new.key = ?",
        standing.key, import);
    if (!order) // One import has the id twice.
        return false;
    addSpare(file, import, post);
    if (*order == 0)
        return false;
    file.run("INSERT INTO spare_posts SELECT " + columns + " FROM posts WHERE key = ?", standing.key);
    promote(file, standing.key);
    return markOf(standing.text) != markOf(post.text);
}

bool addSpare(Connection& file, ChangeKey import, const PostView& post) {
    return file.run("INSERT OR IGNORE INTO spare_posts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", post.id, import, post.text,
                    post.parent, post.thread, post.title, post.author, post.date, post.extra);
}

bool isHeldElsewhere(const Connection& file, ChangeKey import, std::string_view id, TextMark mark) {
    const auto texts = file.column<std::string>(
        "SELECT text FROM posts WHERE id = ?1 AND import <> ?2"
        " UNION ALL SELECT text FROM spare_posts WHERE id = ?1 AND import <> ?2",
        id, import);
    return std::ranges::count(texts, mark, markOf) > 0;
}

void removePostsOf(Connection& file, ChangeKey import) {
    file.run("DELETE FROM context_posts WHERE import = ?", import);
    file.run("DELETE FROM spare_posts WHERE import = ?", import);
    for (const PostKey post : file.column<PostKey>(
             "SELECT DISTINCT key FROM spare_posts CROSS JOIN posts USING (id) WHERE posts.import = ?", import))
        promote(file, post);
    // Looking in every table for rows that refer to each post would take most of the time.
    file.withoutForeignKeys([&] { file.run("DELETE FROM posts WHERE import = ?", import); });
}

std::vector<Clash> readClashes(const Connection& file) {
    std::map<std::pair<std::string, std::string>, Clash> byFiles;
    Rows rows = file.query(
        "SELECT (SELECT content ->> 'file' FROM changes WHERE changes.key = posts.import),"
        " (SELECT content ->> 'file' FROM changes WHERE changes.key = spare.import), id, posts.text, spare.text"
        " FROM spare_posts AS spare CROSS JOIN posts USING (id) WHERE posts.text <> spare.text");
    while (rows.next()) {
        const Clash clash{rows.get<std::string>(0), rows.get<std::string>(1), 0, rows.get<std::string>(2)};
        if (markOf(rows.get<std::string_view>(3)) != markOf(rows.get<std::string_view>(4)))
            ++byFiles.try_emplace({clash.standing, clash.hidden}, clash).first->second.posts;
    }
    std::vector<Clash> clashes;
    clashes.reserve(byFiles.size());
    for (auto& [files, clash] : byFiles)
        clashes.push_back(std::move(clash));
    return clashes;
}

} // namespace crivo::db
