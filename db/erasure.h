#pragma once

#include <functional>
#include <set>
#include <unordered_map>

#include "db/borrowed_texts.h"
#include "db/changes.h"
#include "db/sqlite.h"

namespace crivo::db {

/// The digest that identifies an author in a tombstone, which must not keep the name itself. All spellings with the
/// same authorKey() have the same digest.
std::string authorDigest(std::string_view author);

/// The payload of an Erase: hashes that identify copies of the erased texts in places that have no post id.
struct ErasedTexts {
    std::set<std::string> digests;      ///< As textDigest().
    std::set<std::uint64_t> embeddings; ///< Their keys in the cache of embeddings.

    std::string encode() const;

    /// Collects the hashes from all the tombstones of a file.
    static ErasedTexts in(const Connection& file);
};

/// A set of authors, stored only as digests.
class AuthorSet {
public:
    explicit AuthorSet(std::set<std::string> digests = {}) : digests_(std::move(digests)) {}

    bool contains(const std::string& author) const;
    bool containsDigest(const std::string& digest) const { return digests_.contains(digest); }
    bool empty() const { return digests_.empty(); }

private:
    std::set<std::string> digests_;
    mutable std::unordered_map<std::string, bool> answered_;
};

/// Visits every post in the file, including context posts and spares: those hidden by another import's post with the
/// same id.
void forEachStoredPost(const Connection& file, const std::function<void(const PostView&)>& visit);

/// Visits the stored posts that have this id.
void forEachStoredPost(const Connection& file, std::string_view id, const std::function<void(const PostView&)>& visit);

/// Visits the stored posts with a text, a title or other columns for which `matches` is true. This is faster than
/// reading every post.
void forEachStoredPostWith(const Connection& file, const std::function<bool(std::string_view)>& matches,
                           const std::function<void(const PostView&)>& visit);

/// Whether the import that added a post had a column of this name.
bool importHadColumn(const Connection& file, std::string_view id, std::string_view column);
bool anyImportHadColumn(const Connection& file, std::string_view column);

/// The ids of the posts that have a note, now or in their history, for which `matches` is true.
std::set<std::string> postsWithNote(const Connection& file, const std::function<bool(std::string_view)>& matches);

/// The ids of posts that were erased here because of their author or as retweets, and that no tombstone lists.
std::vector<std::string> erasedWithoutName(const Connection& file);

/// A fingerprint of all that has been erased from a file. Copies with the same erasures have the same fingerprint.
/// Empty if nothing has been erased.
std::string erasureState(const Connection& file);

/// The file names of all imports, including those that were undone.
std::vector<std::string> importedFileNames(const Connection& file);

/// Whether an import that brought posts has been undone.
bool hasUndoneImport(const Connection& file);

/// Changes whenever posts or borrowed texts are added to the file or removed from it.
std::string storedTextVersion(const Connection& file);

/// What an erasure reaches besides the posts that it names.
struct ErasedRows {
    std::vector<std::string> ids; ///< Of the author's posts, and of retweets.
    /// By table and row number. Empty for a row to delete. A row that only loses its title has its new `extra`.
    std::map<std::pair<std::string, PostKey>, std::optional<std::string>> rows;
};

/// Reads every post, and needs no write lock. The result holds for as long as storedTextVersion() stays the same.
ErasedRows findErasedRows(const Connection& file, const Erase& act);

/// Deletes the posts, their retweets, every note ever written on them and their borrowed copies. Replies to them lose
/// their title. Applying it again removes what has arrived since.
void applyErasure(Connection& file, const Erase& act);

/// The same in a moment, given what findErasedRows() found.
void applyErasure(Connection& file, const Erase& act, const ErasedRows& found);

/// What had been erased when this object was made. Code that adds posts, notes or borrowed texts to a project must
/// filter them through it first.
class Tombstones {
public:
    /// `pending` counts as if it had been applied.
    explicit Tombstones(const Connection& file, const Erase& pending = {});

    const std::set<std::string, std::less<>>& ids() const { return posts_; }

    bool cover(std::string_view id, std::string_view author = {}) const;
    bool coverBorrowed(const BorrowedText& borrowed) const;

    /// Filters a post. Returns nullopt for an erased post or a retweet of one. A title copied from an erased post is
    /// removed, and the returned views are then valid until the next call.
    std::optional<PostView> pass(PostView post);

    /// A change's payload without the erased text. The view is valid until the next call.
    std::string_view passPayload(std::string_view kind, std::string_view content, std::string_view payload);

    /// The ids of erased posts that pass() has found and that were not known before.
    const std::vector<std::string>& found() const { return found_; }

private:
    std::set<std::string, std::less<>> posts_;
    AuthorSet authors_;
    std::set<std::string> texts_;
    std::vector<std::string> found_;
    std::string extra_;
    std::string payload_;
};

} // namespace crivo::db
