#pragma once

#include <functional>

#include "db/changes.h"
#include "db/sqlite.h"

namespace crivo::db {

/// The one way to write to a project: each act becomes a row of the log, and the current state is kept from it in the
/// same transaction. Callers hold that transaction.
///
/// Each ChangeLog is a new device with a random id. So a project file that was copied, or restored from a backup, can
/// never give one ChangeId to two changes.
class ChangeLog {
public:
    explicit ChangeLog(Connection& file);

    Change append(MemberId author, Act act, std::string_view payload = {});

    /// For an import, whose posts refer to it while its counts are still unknown. `fill` returns the finished act.
    /// Changes that it appends come after the import.
    Change appendImport(MemberId author, const std::function<Import(const Change&)>& fill);

    /// Works out the current state afresh from the log.
    void replay();

private:
    Connection& file_;
    std::int64_t device_;
};

/// The clock of the latest change.
Clock now(const Connection& file);

/// The changes of one kind that have not been retracted, oldest first.
std::vector<Change> changesOfKind(const Connection& file, std::string_view kind);

/// The kinds of change that this file has gained after `seen`, which is moved up to date.
std::vector<std::string> kindsSince(const Connection& file, ChangeKey& seen);
ChangeKey lastChange(const Connection& file);

/// The act that a person's next undo or redo would reverse. The log is the undo stack, so it has no limit and outlasts
/// the program.
std::optional<Annotate> toReverse(const Connection& file, MemberId author, Step step);

std::string payload(const Connection& file, ChangeKey change);

} // namespace crivo::db
