#include "db/posts.h"

#include "db/changes.h"

namespace crivo::db {
namespace {

const std::string selectPosts = "SELECT key, id, text, parent, thread, title, author, date, extra FROM posts ";

template <class Text>
BasicPost<Text> readRow(const Rows& row) {
    return {row.get<PostKey>(0), row.get<Text>(1), row.get<Text>(2), row.get<Text>(3), row.get<Text>(4),
            row.get<Text>(5),    row.get<Text>(6), row.get<Text>(7), row.get<Text>(8)};
}

} // namespace

std::optional<PostKey> addPost(Connection& file, ChangeKey import, const PostView& post) {
    const bool added = file.run("INSERT OR IGNORE INTO posts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", post.id, import,
                                post.text, post.parent, post.thread, post.title, post.author, post.date, post.extra);
    return added ? std::optional(PostKey{file.lastKey()}) : std::nullopt;
}

std::optional<PostKey> findPost(const Connection& file, std::string_view id) {
    return file.value<PostKey>("SELECT key FROM posts WHERE id = ?", id);
}

std::optional<Post> readPost(const Connection& file, PostKey key) {
    Rows rows = file.query(selectPosts + "WHERE key = ?", key);
    return rows.next() ? std::optional(readRow<std::string>(rows)) : std::nullopt;
}

std::string postId(const Connection& file, PostKey key) {
    return file.value<std::string>("SELECT id FROM posts WHERE key = ?", key).value_or("");
}

void forEachPost(const Connection& file, PostKey after, const std::function<void(const PostView&)>& visit) {
    for (Rows rows = file.query(selectPosts + "WHERE key > ? ORDER BY key", after); rows.next();)
        visit(readRow<std::string_view>(rows));
}

void forEachText(const Connection& file, PostKey after, const std::function<void(PostKey, std::string_view)>& visit) {
    for (Rows rows = file.query("SELECT key, text FROM posts WHERE key > ? ORDER BY key", after); rows.next();)
        visit(rows.get<PostKey>(0), rows.get<std::string_view>(1));
}

std::vector<PostKey> allPosts(const Connection& file) {
    return file.column<PostKey>("SELECT key FROM posts ORDER BY key");
}

std::vector<PostKey> postsOfImport(const Connection& file, ChangeKey import) {
    return file.column<PostKey>("SELECT key FROM posts WHERE import = ? ORDER BY key", import);
}

std::int64_t countPosts(const Connection& file) {
    return *file.value<std::int64_t>("SELECT count(*) FROM posts");
}

std::int64_t countPostsUpTo(const Connection& file, std::int64_t limit) {
    return *file.value<std::int64_t>("SELECT count(*) FROM (SELECT 1 FROM posts LIMIT ?)", limit);
}

PostKey lastPost(const Connection& file) {
    return file.value<PostKey>("SELECT max(key) FROM posts").value_or(PostKey{});
}

// Posts are added at the end, removed by a change, or displaced by an earlier import that arrives late, which makes
// them spares. A copy that is made anew may take the same imports in another order.
std::string lineage(const Connection& file, PostKey upTo) {
    return file
        .value<std::string>(
            "SELECT concat_ws(' ', key,"
            " (SELECT sum((key % 65521 + 1) * (device % 1000003 + sequence)) FROM changes WHERE kind = ? AND key <= "
            "import),"
            " (SELECT count(*) || '.' || coalesce(max(clock), 0) FROM changes WHERE kind IN (?, ?)),"
            " (SELECT count(*) FROM changes AS late WHERE EXISTS (SELECT 1 FROM spare_posts) AND kind = ?1"
            "  AND max(content ->> 'posts', coalesce(content ->> 'knownPosts', 0)) > 0"
            "  AND EXISTS (SELECT 1 FROM changes WHERE kind = ?1 AND key < late.key AND clock >= late.clock"
            "              AND content ->> 'posts' > 0))) FROM posts WHERE key = ?4",
            Import::kind, Retract::kind, Erase::kind, upTo)
        .value_or("");
}

} // namespace crivo::db
