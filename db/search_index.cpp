#include "db/search_index.h"

#include <fmt/format.h>

#include "db/posts.h"

namespace crivo::db {

SearchIndex::SearchIndex(const QString& path) : file_(path, Access::Create) {
    file_.script(
        "PRAGMA synchronous = OFF; PRAGMA secure_delete = ON;"
        "CREATE VIRTUAL TABLE IF NOT EXISTS terms USING fts5 (text, content = '', columnsize = 0, tokenize = ascii);"
        "CREATE TABLE IF NOT EXISTS covered (one INTEGER PRIMARY KEY, last INTEGER, lineage TEXT)");
}

void SearchIndex::update(const Connection& project, const Terms& terms) {
    constexpr int batchSize = 50'000;
    std::optional<Transaction> batch(std::in_place, file_, Access::Write);
    PostKey last = file_.value<PostKey>("SELECT last FROM covered").value_or(PostKey{});
    if (file_.value<std::string>("SELECT lineage FROM covered") != lineage(project, last) ||
        lineage(project, last).empty()) {
        file_.run("INSERT INTO terms (terms) VALUES ('delete-all')");
        last = PostKey{};
    }

    const auto commit = [&] {
        file_.run("REPLACE INTO covered VALUES (1, ?, ?)", last, lineage(project, last));
        batch->commit();
    };
    int count = 0;
    forEachPost(project, last, [&](const PostView& post) {
        file_.run("INSERT INTO terms (rowid, text) VALUES (?, ?)", post.key, terms(post));
        last = post.key;
        if (++count % batchSize == 0) {
            commit();
            batch.emplace(file_, Access::Write);
        }
    });
    commit();
}

std::vector<PostKey> SearchIndex::find(const std::vector<Phrase>& phrases) const {
    std::string query;
    for (const Phrase& phrase : phrases)
        query += fmt::format("\"{}\"{} ", phrase.terms, phrase.prefix ? "*" : "");
    return file_.column<PostKey>("SELECT rowid FROM terms WHERE terms MATCH ? ORDER BY rowid", query);
}

} // namespace crivo::db
