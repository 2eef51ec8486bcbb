#pragma once

#include <functional>
#include <set>

#include "db/changes.h"
#include "db/sqlite.h"

namespace crivo::db {

struct ErasedRows;

/// The only way to write to a project. Each act becomes a row of the change log, and the state tables are updated in
/// the same transaction. The caller holds that transaction.
///
/// Each ChangeLog writes under new, random device ids. So a project file that was copied, or restored from a backup,
/// can never give one ChangeId to two changes. A device has one author, and writes either their own work or a lead's
/// acts, so a server that refuses one kind does not block the other.
class ChangeLog {
public:
    explicit ChangeLog(Connection& file) : file_(file) {}

    Change append(MemberId author, Act act, std::string_view payload = {});

    /// Appends an import, whose posts must refer to it before its counts are known. `fill` adds the posts and returns
    /// the finished act. Changes that `fill` appends come after the import.
    Change appendImport(MemberId author, const std::function<Import(const Change&)>& fill);

    /// Like append(), but does not search the posts. See findErasedRows().
    void appendErasure(MemberId author, const Erase& act, std::string_view payload, const ErasedRows& found);

    /// Applies the changes after `last`, which came from other copies. The result is the same as that of replay().
    void applySince(ChangeKey last);

    /// Rebuilds the state tables from the whole change log.
    void replay();

private:
    Change insert(MemberId author, Act act, std::string_view payload);
    std::int64_t deviceFor(MemberId author, const Act& act);
    void applyAwaited();

    Connection& file_;
    std::map<std::pair<MemberId, bool>, std::int64_t> devices_;
};

/// The clock of the latest change.
Clock now(const Connection& file);

/// Whether a clock value is in the valid range, which leaves room for later values.
bool isSound(Clock clock);

VersionVector versionVector(const Connection& file);

std::set<ChangeId> retracted(const Connection& file);

/// Visits one device's changes after a sequence number.
void forEachChange(const Connection& file, ChangeId after, const std::function<void(const Change&)>& visit);

/// The changes of one kind that have not been retracted, oldest first.
std::vector<Change> changesOfKind(const Connection& file, std::string_view kind);

/// Like changesOfKind(), but includes retracted changes.
std::vector<Change> changesEverOfKind(const Connection& file, std::string_view kind);

/// The kinds of the changes after `seen`. Advances `seen` to the latest change.
std::vector<std::string> kindsSince(const Connection& file, ChangeKey& seen);
ChangeKey lastChange(const Connection& file);

/// The first `limit` changes after `seen`, in the order in which this copy got them.
std::vector<Change> changesSince(const Connection& file, ChangeKey seen, std::size_t limit);

/// The act that a person's next undo or redo would reverse. The log is the undo stack, so it has no limit and survives
/// a restart.
std::optional<Annotate> toReverse(const Connection& file, MemberId author, Step step);

std::string payload(const Connection& file, ChangeKey change);

} // namespace crivo::db
