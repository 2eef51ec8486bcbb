#pragma once

#include <functional>
#include <set>

#include "db/changes.h"
#include "db/sqlite.h"

namespace crivo::db {

/// The one way to write to a project: each act becomes a row of the log, and the current state is kept from it in the
/// same transaction. Callers hold that transaction.
///
/// Each ChangeLog writes as new devices with random ids. So a project file that was copied, or restored from a backup,
/// can never give one ChangeId to two changes. A device has one author, and writes either their own work or a lead's
/// acts, so a server that refuses one kind does not hold up the other.
class ChangeLog {
public:
    explicit ChangeLog(Connection& file) : file_(file) {}

    Change append(MemberId author, Act act, std::string_view payload = {});

    /// For an import, whose posts refer to it while its counts are still unknown. `fill` returns the finished act.
    /// Changes that it appends come after the import.
    Change appendImport(MemberId author, const std::function<Import(const Change&)>& fill);

    /// Applies the changes after a key, which came from other copies. The state is then what replay() would make it.
    void applySince(ChangeKey last);

    /// Works out the current state afresh from the log.
    void replay();

private:
    std::int64_t deviceFor(MemberId author, const Act& act);
    void applyAwaited();

    Connection& file_;
    std::map<std::pair<MemberId, bool>, std::int64_t> devices_;
};

/// The clock of the latest change.
Clock now(const Connection& file);

/// Whether a clock leaves room for others to follow it.
bool isSound(Clock clock);

VersionVector versionVector(const Connection& file);

std::set<ChangeId> retracted(const Connection& file);

/// One device's changes after a sequence number.
void forEachChange(const Connection& file, ChangeId after, const std::function<void(const Change&)>& visit);

/// The changes of one kind that have not been retracted, oldest first.
std::vector<Change> changesOfKind(const Connection& file, std::string_view kind);

/// The same with those that have been.
std::vector<Change> changesEverOfKind(const Connection& file, std::string_view kind);

/// The kinds of change that this file has gained after `seen`, which is moved up to date.
std::vector<std::string> kindsSince(const Connection& file, ChangeKey& seen);
ChangeKey lastChange(const Connection& file);

/// The act that a person's next undo or redo would reverse. The log is the undo stack, so it has no limit and outlasts
/// the program.
std::optional<Annotate> toReverse(const Connection& file, MemberId author, Step step);

std::string payload(const Connection& file, ChangeKey change);

} // namespace crivo::db
