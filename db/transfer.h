#pragma once

#include <functional>

#include "db/change_log.h"
#include "db/erasure.h"

/// Reads changes from a project file for sync, and adds changes from other copies.
namespace crivo::db {

/// A change as it is stored. It is synced without decoding, so that fields which only a newer Crivo knows arrive too.
struct StoredChange {
    ChangeId id;
    Clock clock{};
    std::int64_t time = 0;
    MemberId author{};
    std::string_view kind;
    std::string_view content;
    std::string_view payload;
};

/// Takes changes one by one, each followed by the posts that it imports.
struct ChangeSink {
    std::function<void(const StoredChange&)> change;
    std::function<void(const PostView&)> post;
};

/// Decodes and validates a change from another copy. Throws Damaged if no version of Crivo could have written it, and
/// StorageError if a newer version did.
Act checkedAct(const Connection& file, const StoredChange& change);

/// Call this before undoing an import. It imports again, in the name of `keeper`, the posts that have work which is not
/// in `undoing.seen`.
void keepWorkedPosts(Connection& file, ChangeLog& log, MemberId keeper, const Retract& undoing);

/// Reads a file's changes. The caller holds a transaction for the lifetime of this object.
class OutgoingChanges {
public:
    explicit OutgoingChanges(const Connection& file) : file_(file) {}

    void read(ChangeId first, std::int64_t last, const ChangeSink& sink);

private:
    void readPosts(ChangeKey import, const ChangeSink& sink);

    const Connection& file_;
    std::optional<std::map<ChangeKey, std::pair<PostKey, PostKey>>> extents_;
};

/// Removes erased text, and the posts of undone imports, from a stream of changes.
class ErasureFilter {
public:
    explicit ErasureFilter(const Connection& file) : tombstones_(file), gone_(retracted(file)) {}

    /// A fingerprint of all that this file's filter would remove. Empty if it would remove nothing.
    static std::string signature(const Connection& file);

    StoredChange pass(StoredChange change);
    std::optional<PostView> pass(PostView post);

    /// How many texts the filter has removed.
    std::int64_t removed() const { return removed_; }

    /// The ids of the posts that the filter removed because of their author or as retweets.
    const std::vector<std::string>& byErasedAuthors() const { return tombstones_.found(); }

private:
    Tombstones tombstones_;
    std::set<ChangeId> gone_;
    bool inUndoneImport_ = false;
    std::int64_t removed_ = 0;
};

/// Adds validated changes from other copies, in the caller's transaction. A change that is not the next in its device's
/// sequence is skipped, with its posts.
class IncomingChanges {
public:
    IncomingChanges(Connection& file, ChangeLog& log);

    void add(const StoredChange& arriving);
    void add(const PostView& arriving);

    /// Brings the state up to date, and returns how many changes were new.
    ///
    /// If a change undoes an import without knowing of some work on its posts, those posts are first imported again in
    /// the name of `keeper`. That is a change like any other, and so reaches the copies that dropped them.
    std::int64_t finish(std::optional<MemberId> keeper);

private:
    Connection& file_;
    ChangeLog& log_;
    ChangeKey before_;
    VersionVector held_;
    ErasureFilter erasureFilter_;
    std::optional<ChangeKey> import_;
    std::vector<Erase> erasures_;
    std::vector<Retract> retractions_;
    std::int64_t added_ = 0;
    bool textsChanged_ = false;
};

} // namespace crivo::db
