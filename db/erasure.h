#pragma once

#include <functional>
#include <set>
#include <unordered_map>

#include "db/borrowed_texts.h"
#include "db/changes.h"
#include "db/sqlite.h"

namespace crivo::db {

/// Stands for an author in a tombstone, which must not keep the name itself. All spellings with one authorKey() have
/// the same.
std::string authorDigest(std::string_view author);

/// The payload of an Erase: hashes by which copies of the erased texts are known where they have no id.
struct ErasedTexts {
    std::set<std::string> digests;      ///< As textDigest().
    std::set<std::uint64_t> embeddings; ///< Their keys in the cache of embeddings.

    std::string encode() const;

    /// Of all the tombstones of a file.
    static ErasedTexts in(const Connection& file);
};

/// Some authors, known only by their digests.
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

/// Visits every post that the file holds, with those that another import's post of the same id hides.
void forEachStoredPost(const Connection& file, const std::function<void(const PostView&)>& visit);

/// The same for one id.
void forEachStoredPost(const Connection& file, std::string_view id, const std::function<void(const PostView&)>& visit);

/// Visits those with a text, a title or other columns for which `matches` is true. It is quicker than reading every
/// post.
void forEachStoredPostWith(const Connection& file, const std::function<bool(std::string_view)>& matches,
                           const std::function<void(const PostView&)>& visit);

/// Whether the import that added a post had a column of this name.
bool importHadColumn(const Connection& file, std::string_view id, std::string_view column);
bool anyImportHadColumn(const Connection& file, std::string_view column);

/// The ids of the posts that have a note, now or in their history, for which `matches` is true.
std::set<std::string> postsWithNote(const Connection& file, const std::function<bool(std::string_view)>& matches);

/// The posts that were erased here for their author or as retweets, and that no tombstone names.
std::vector<std::string> erasedWithoutName(const Connection& file);

/// Stands for all that has been erased from a file, and is the same for copies that agree on it. Empty if nothing has.
std::string erasureState(const Connection& file);

/// Of all the imports that there have been, also those that were undone.
std::vector<std::string> importedFileNames(const Connection& file);

/// Whether an import that brought posts has been undone.
bool hasUndoneImport(const Connection& file);

/// Deletes the posts, their retweets, every note ever written on them and their borrowed copies. Replies to them lose
/// their title. Applying it again removes what has arrived since.
void applyErasure(Connection& file, const Erase& act);

/// What has been erased, as of its making. Whatever adds posts, notes or borrowed texts to a project must ask it first.
class Tombstones {
public:
    explicit Tombstones(const Connection& file);

    bool cover(std::string_view id, std::string_view author = {}) const;
    bool coverBorrowed(const BorrowedText& borrowed) const;

    /// Nothing for an erased post or a retweet of one. A title that came from one is taken out, and then the views last
    /// until the next call.
    std::optional<PostView> pass(PostView post);

    /// What may be kept of a change's payload. The view lasts until the next call.
    std::string_view passPayload(std::string_view kind, std::string_view content, std::string_view payload);

    /// The ids, not known before, of the erased posts that pass() has met.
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
