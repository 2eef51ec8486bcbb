#include "db/erasure.h"

#include <QCryptographicHash>

namespace crivo::db {

std::string authorDigest(std::string_view author) {
    return QCryptographicHash::hash(author, QCryptographicHash::Sha256).toHex().toStdString();
}

std::vector<std::string> postsBy(const Connection& file, std::string_view digest) {
    std::vector<std::string> ids;
    for (Rows rows = file.query("SELECT id, author FROM posts WHERE author <> ''"
                                " UNION ALL SELECT id, author FROM spare_posts WHERE author <> ''");
         rows.next();)
        if (authorDigest(rows.get<std::string_view>(1)) == digest)
            ids.push_back(rows.get<std::string>(0));
    return ids;
}

void applyErasure(Connection& file, const Erase& act) {
    for (const std::string& id : act.posts)
        file.run("INSERT OR IGNORE INTO erased_posts VALUES (?)", id);
    if (!act.author.empty()) {
        file.run("INSERT OR IGNORE INTO erased_authors VALUES (?)", act.author);
        for (const std::string& id : postsBy(file, act.author))
            file.run("INSERT OR IGNORE INTO erased_posts VALUES (?)", id);
    }
    for (const std::string table : {"posts", "spare_posts"}) {
        file.run("DELETE FROM " + table + " WHERE id IN erased_posts");
        file.run("UPDATE " + table +
                 " SET title = '' WHERE title <> '' AND (parent IN erased_posts OR thread IN erased_posts)");
    }
    file.run(
        "DELETE FROM payloads WHERE change IN"
        " (SELECT key FROM changes WHERE kind = ? AND content ->> 'post' IN erased_posts)",
        Note::kind);
}

Tombstones::Tombstones(const Connection& file) {
    for (std::string& id : file.column<std::string>("SELECT id FROM erased_posts"))
        posts_.insert(std::move(id));
    for (std::string& digest : file.column<std::string>("SELECT digest FROM erased_authors"))
        authors_.insert(std::move(digest));
}

bool Tombstones::cover(std::string_view id, std::string_view author) const {
    return posts_.contains(id) || (!author.empty() && !authors_.empty() && authors_.contains(authorDigest(author)));
}

} // namespace crivo::db
