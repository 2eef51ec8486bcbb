#pragma once

#include <functional>

#include "db/change_log.h"
#include "db/erasure.h"

/// Changes on their way out of a file and into one.
namespace crivo::db {

/// A change as it is stored. It travels unread, so that fields which only a newer Crivo knows arrive too.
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

/// The act of a change from elsewhere. Throws Damaged if no Crivo could have written it, and StorageError if a newer
/// one did.
Act checkedAct(const Connection& file, const StoredChange& change);

/// Before an import is undone: imports again, in the name of `keeper`, those of its posts that have work on them which
/// `undoing.seen` does not cover.
void keepWorkedPosts(Connection& file, ChangeLog& log, MemberId keeper, const Retract& undoing);

/// Reads a file's changes. The caller holds a transaction for as long as it lasts.
class OutgoingChanges {
public:
    explicit OutgoingChanges(const Connection& file) : file_(file) {}

    void read(ChangeId first, std::int64_t last, const ChangeSink& sink);

private:
    void readPosts(ChangeKey import, const ChangeSink& sink);

    const Connection& file_;
    std::optional<std::map<ChangeKey, std::pair<PostKey, PostKey>>> extents_;
};

/// Takes what has been erased, and the posts of imports that have been undone, out of changes that pass.
class ErasureFilter {
public:
    explicit ErasureFilter(const Connection& file) : tombstones_(file), gone_(retracted(file)) {}

    /// Stands for all that a sieve of this file would remove. Empty if that is nothing.
    static std::string signature(const Connection& file);

    StoredChange pass(StoredChange change);
    std::optional<PostView> pass(PostView post);

    /// How many texts it has held back.
    std::int64_t removed() const { return removed_; }

    /// The ids of the posts that it found to be erased, for their author or as retweets.
    const std::vector<std::string>& byErasedAuthors() const { return tombstones_.found(); }

private:
    Tombstones tombstones_;
    std::set<ChangeId> gone_;
    bool inUndoneImport_ = false;
    std::int64_t removed_ = 0;
};

/// Adds sound changes from other copies, in the caller's transaction. One that is not its device's next is passed over,
/// with its posts.
class IncomingChanges {
public:
    IncomingChanges(Connection& file, ChangeLog& log);

    void add(const StoredChange& arriving);
    void add(const PostView& arriving);

    /// Brings the state up to date, and returns how many changes were new.
    ///
    /// If one of them undoes an import whose posts someone had worked on unknown to it, those posts are first imported
    /// again in the name of `keeper`. That is a change like any other, and so reaches the copies that dropped them.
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
