#include "db/erasure.h"

#include <QCryptographicHash>
#include <algorithm>

#include <nlohmann/json.hpp>

#include "db/change_log.h"
#include "db/provenance.h"
#include "db/storage_error.h"

namespace crivo::db {
namespace {

const std::string broughtText = "(content ->> 'posts' > 0 OR content ->> 'contextPosts' > 0)";
const std::string selectErasable = "SELECT rowid, id, text, parent, thread, title, author, date, extra FROM ";

/// A backup that is opened as it is may be of a format with no context posts.
std::vector<std::string> postTablesOf(const Connection& file) {
    return file.column<std::string>(
        "SELECT name FROM sqlite_schema WHERE name IN ('posts', 'spare_posts', 'context_posts')");
}

/// The returned post's key is the row's number in its table.
PostView erasableIn(const Rows& row) {
    const auto text = [&](int column) { return row.get<std::string_view>(column); };
    return {row.get<PostKey>(0), text(1), text(2), text(3), text(4), text(5), text(6), text(7), text(8)};
}

std::string sha256(std::string_view bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().toStdString();
}

void markErased(Connection& file, const std::vector<std::string>& ids) {
    for (const std::string& id : ids)
        file.run("INSERT OR IGNORE INTO erased_posts VALUES (?)", id);
}

/// Filters the rows of a table that may hold erased text through the tombstones. Rows with an erased id are left out.
void findErasedRowsIn(const Connection& file, const std::string& table, bool everyRow, Tombstones& tombstones,
                      ErasedRows& found) {
    const std::string select = "WITH erased AS (SELECT value FROM json_each(?)) " + selectErasable + table + " WHERE ";
    const std::string isSuspect =
        "(title <> '' AND (parent IN erased OR thread IN erased) OR extra <> '' AND instr(extra, '" +
        std::string(retweetColumn) + "')) AND ";
    for (Rows rows = file.query(select + (everyRow ? "" : isSuspect) + "id NOT IN erased",
                                nlohmann::json(tombstones.ids()).dump());
         rows.next();) {
        const PostView post = erasableIn(rows);
        if (const auto kept = tombstones.pass(post); !kept)
            found.rows[{table, post.key}].reset();
        else if (kept->title != post.title)
            found.rows[{table, post.key}] = std::string(kept->extra);
    }
}

} // namespace

std::string authorDigest(std::string_view author) {
    return sha256(authorKey(author));
}

std::string ErasedTexts::encode() const {
    return nlohmann::json{{"format", 1}, {"digests", digests}, {"embeddings", embeddings}}.dump();
}

ErasedTexts ErasedTexts::in(const Connection& file) {
    ErasedTexts all;
    for (Rows rows = file.query(
             "SELECT payloads.content FROM changes CROSS JOIN payloads ON change = key WHERE kind = ?", Erase::kind);
         rows.next();) {
        try {
            const auto stored = nlohmann::json::parse(rows.get<std::string_view>(0));
            all.digests.merge(stored.at("digests").get<std::set<std::string>>());
            all.embeddings.merge(stored.at("embeddings").get<std::set<std::uint64_t>>());
        } catch (const nlohmann::json::exception&) {
            continue; // The tombstone's ids and author still count.
        }
    }
    return all;
}

// Crivo 0.1.0 took the digest of the name as it was spelt.
bool AuthorSet::contains(const std::string& author) const {
    constexpr std::size_t mostRemembered = 100'000;
    if (author.empty() || digests_.empty())
        return false;
    if (answered_.size() > mostRemembered)
        answered_.clear();
    const auto [answer, isNew] = answered_.try_emplace(author);
    if (isNew) {
        const std::string key = authorKey(author);
        answer->second = containsDigest(sha256(key)) || (key != author && containsDigest(sha256(author)));
    }
    return answer->second;
}

void forEachStoredPost(const Connection& file, const std::function<void(const PostView&)>& visit) {
    for (const std::string& table : postTablesOf(file))
        for (Rows rows = file.query(selectErasable + table); rows.next();)
            visit(erasableIn(rows));
}

void forEachStoredPost(const Connection& file, std::string_view id, const std::function<void(const PostView&)>& visit) {
    for (const std::string& table : postTablesOf(file))
        for (Rows rows = file.query(selectErasable + table + " WHERE id = ?", id); rows.next();)
            visit(erasableIn(rows));
}

void forEachStoredPostWith(const Connection& file, const std::function<bool(std::string_view)>& matches,
                           const std::function<void(const PostView&)>& visit) {
    for (const std::string& table : postTablesOf(file)) {
        for (Rows rows = file.query("SELECT rowid, text, title, extra FROM " + table); rows.next();) {
            const auto holds = [&](int column) {
                const auto text = rows.get<std::string_view>(column);
                return !text.empty() && matches(text);
            };
            if (!holds(1) && !holds(2) && !holds(3))
                continue;
            if (Rows row = file.query(selectErasable + table + " WHERE rowid = ?", rows.get<PostKey>(0)); row.next())
                visit(erasableIn(row));
        }
    }
}

bool importHadColumn(const Connection& file, std::string_view id, std::string_view column) {
    return file
        .query(
            "SELECT 1 FROM posts JOIN changes ON changes.key = import, json_each(content, '$.extraColumns') AS columns"
            " WHERE posts.id = ? AND columns.value = ?",
            id, column)
        .next();
}

bool anyImportHadColumn(const Connection& file, std::string_view column) {
    return file
        .query("SELECT 1 FROM changes, json_each(content, '$.extraColumns') WHERE kind = ? AND value = ?", Import::kind,
               column)
        .next();
}

std::set<std::string> postsWithNote(const Connection& file, const std::function<bool(std::string_view)>& matches) {
    std::set<std::string> ids;
    for (Rows rows = file.query("SELECT changes.content ->> 'post', payloads.content"
                                " FROM changes CROSS JOIN payloads ON change = key WHERE kind = ?",
                                Note::kind);
         rows.next();)
        if (matches(rows.get<std::string_view>(1)))
            ids.insert(rows.get<std::string>(0));
    return ids;
}

std::vector<std::string> erasedWithoutName(const Connection& file) {
    return file.column<std::string>(
        "SELECT id FROM erased_posts EXCEPT SELECT value FROM changes, json_each(content, '$.posts') WHERE kind = ?",
        Erase::kind);
}

std::string erasureState(const Connection& file) {
    std::string all;
    for (const std::string& entry :
         file.column<std::string>("SELECT id FROM erased_posts UNION SELECT digest FROM erased_authors ORDER BY 1"))
        all += entry + '\n';
    for (const std::string& digest : ErasedTexts::in(file).digests)
        all += digest + '\n';
    return all.empty() ? "" : sha256(all);
}

std::vector<std::string> importedFileNames(const Connection& file) {
    return file.column<std::string>("SELECT DISTINCT content ->> 'file' FROM changes WHERE kind = ? AND " + broughtText,
                                    Import::kind);
}

bool hasUndoneImport(const Connection& file) {
    return std::ranges::any_of(retracted(file), [&](const ChangeId& id) {
        return file
            .query("SELECT 1 FROM changes WHERE device = ? AND sequence = ? AND kind = ? AND " + broughtText, id.device,
                   id.sequence, Import::kind)
            .next();
    });
}

std::string storedTextVersion(const Connection& file) {
    std::string version = std::to_string(borrowedVersions(file).size());
    const auto add = [&](std::optional<std::int64_t> number) { version += ' ' + std::to_string(number.value_or(0)); };
    add(file.value<std::int64_t>("SELECT count(*) FROM changes WHERE kind IN (?, ?, ?)", Import::kind, Retract::kind,
                                 Erase::kind));
    for (const std::string& table : postTablesOf(file))
        add(file.value<std::int64_t>("SELECT max(rowid) FROM " + table));
    return version;
}

ErasedRows findErasedRows(const Connection& file, const Erase& act) {
    ErasedRows found;
    Tombstones tombstones(file, act);
    const std::vector<std::string> tables = postTablesOf(file);
    // Repeats, because posts found in one pass may have replies and retweets in rows that were already checked.
    for (bool everyRow = !act.author.empty();; everyRow = false) {
        for (const std::string& table : tables)
            findErasedRowsIn(file, table, everyRow, tombstones, found);
        if (tombstones.found().size() == found.ids.size())
            return found;
        found.ids = tombstones.found();
    }
}

void applyErasure(Connection& file, const Erase& act) {
    applyErasure(file, act, findErasedRows(file, act));
}

void applyErasure(Connection& file, const Erase& act, const ErasedRows& found) {
    markErased(file, act.posts);
    markErased(file, found.ids);
    if (!act.author.empty())
        file.run("INSERT OR IGNORE INTO erased_authors VALUES (?)", act.author);

    for (const std::string& table : postTablesOf(file))
        file.run("DELETE FROM " + table + " WHERE id IN erased_posts");
    for (const auto& [place, extra] : found.rows) {
        const auto& [table, row] = place;
        if (extra)
            file.run("UPDATE " + table + " SET title = '', extra = ? WHERE rowid = ?", *extra, row);
        else
            file.run("DELETE FROM " + table + " WHERE rowid = ?", row);
    }

    file.run(
        "DELETE FROM payloads WHERE change IN"
        " (SELECT key FROM changes WHERE kind = ? AND content ->> 'post' IN erased_posts)",
        Note::kind);
    Tombstones tombstones(file);
    for (const BorrowedVersion& version : borrowedVersions(file)) {
        const std::string stored = payload(file, version.change);
        const std::string content = encode(StoreDocument{std::string(borrowedPostCollection)});
        if (const std::string_view kept = tombstones.passPayload(StoreDocument::kind, content, stored); kept != stored)
            file.run("UPDATE payloads SET content = ? WHERE change = ?", Blob{kept}, version.change);
    }
}

Tombstones::Tombstones(const Connection& file, const Erase& pending)
    : posts_(pending.posts.begin(), pending.posts.end()), texts_(ErasedTexts::in(file).digests) {
    for (std::string& id : file.column<std::string>("SELECT id FROM erased_posts"))
        posts_.insert(std::move(id));
    auto digests = file.column<std::string>("SELECT digest FROM erased_authors");
    if (!pending.author.empty())
        digests.push_back(pending.author);
    authors_ = AuthorSet({digests.begin(), digests.end()});
}

bool Tombstones::cover(std::string_view id, std::string_view author) const {
    return posts_.contains(id) || authors_.contains(std::string(author));
}

bool Tombstones::coverBorrowed(const BorrowedText& borrowed) const {
    const auto isErased = [this](const std::string& digest) { return authors_.containsDigest(digest); };
    return std::ranges::any_of(borrowed.source.authors, isErased) ||
           (!texts_.empty() &&
            (texts_.contains(borrowed.source.original) || texts_.contains(textDigest(borrowed.text))));
}

std::optional<PostView> Tombstones::pass(PostView post) {
    if (posts_.empty() && authors_.empty())
        return post;
    const auto learn = [this](std::string_view id) {
        if (!id.empty() && posts_.emplace(id).second)
            found_.emplace_back(id);
    };
    bool kept = true;
    bool titleKept = true;
    for (const auto& [field, id, author] : originsOf(post)) {
        if ((id.empty() || !posts_.contains(id)) && !authors_.contains(author))
            continue;
        learn(id);
        (field == Origin::Field::Title ? titleKept : kept) = false;
    }
    if (!kept) {
        learn(post.id);
        return std::nullopt;
    }
    if (!titleKept) {
        post.title = "";
        post.extra = extra_ = withoutTitleOrigin(post.extra);
    }
    return post;
}

std::string_view Tombstones::passPayload(std::string_view kind, std::string_view content, std::string_view payload) {
    if (payload.empty() || (kind != Note::kind && kind != StoreDocument::kind) ||
        (posts_.empty() && authors_.empty() && texts_.empty()))
        return payload;
    try {
        const Act act = decode(kind, content);
        if (const auto* note = std::get_if<Note>(&act))
            return cover(note->post) ? "" : payload;
        auto texts =
            std::get<StoreDocument>(act).shelf == borrowedPostCollection ? decodeBorrowed(payload) : std::nullopt;
        if (texts && std::erase_if(*texts, [this](const BorrowedText& each) { return coverBorrowed(each); }) > 0)
            return payload_ = encodeBorrowed(*texts);
        return payload;
    } catch (const Damaged&) {
        return payload; // The change names no post, and no copy will accept it.
    }
}

} // namespace crivo::db
