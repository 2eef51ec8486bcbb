#include "db/change_log.h"

#include <QDateTime>
#include <QRandomGenerator>
#include <algorithm>
#include <set>

#include "db/state.h"

namespace crivo::db {
namespace {

const std::string selectChanges = "SELECT key, device, sequence, clock, time, author, kind, content FROM changes ";

Change readChange(const Rows& row) {
    return {.key = row.get<ChangeKey>(0),
            .id = {row.get<std::int64_t>(1), row.get<std::int64_t>(2)},
            .clock = row.get<Clock>(3),
            .time = row.get<std::int64_t>(4),
            .author = row.get<MemberId>(5),
            .act = decode(row.get<std::string_view>(6), row.get<std::string_view>(7))};
}

/// A hybrid clock. It follows the wall clock, so that the later of two unrelated edits usually wins, but never goes
/// back, so a wrong wall clock cannot undo an edit. The low bits come from the device and break ties.
Clock nextClock(Clock latest, std::int64_t milliseconds, std::int64_t device) {
    constexpr int tieBits = 18;
    const std::int64_t tick = std::max((static_cast<std::int64_t>(latest) >> tieBits) + 1, milliseconds);
    return Clock{tick << tieBits | (device & ((1 << tieBits) - 1))};
}

std::set<ChangeId> retracted(const Connection& file) {
    std::set<ChangeId> ids;
    for (const auto& json : file.column<std::string>("SELECT content FROM changes WHERE kind = ?", Retract::kind))
        ids.insert(std::get<Retract>(decode(Retract::kind, json)).change);
    return ids;
}

} // namespace

ChangeLog::ChangeLog(Connection& file)
    : file_(file), device_(static_cast<std::int64_t>(QRandomGenerator::system()->generate64() >> 1)) {}

Change ChangeLog::append(MemberId author, Act act, std::string_view payload) {
    const auto last = file_.value<std::int64_t>("SELECT max(sequence) FROM changes WHERE device = ?", device_);
    const std::int64_t time = QDateTime::currentMSecsSinceEpoch();
    Change change{.id = {device_, last.value_or(0) + 1},
                  .clock = nextClock(now(file_), time, device_),
                  .time = time,
                  .author = author,
                  .act = std::move(act)};
    file_.run("INSERT INTO changes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", device_, change.id.sequence, change.clock, time,
              author, kindOf(change.act), encode(change.act));
    change.key = ChangeKey{file_.lastKey()};
    if (!payload.empty())
        file_.run("INSERT INTO payloads VALUES (?, ?)", change.key, Blob{payload});

    if (std::holds_alternative<Retract>(change.act))
        replay();
    else
        applyChange(file_, change);
    return change;
}

Change ChangeLog::appendImport(MemberId author, const std::function<Import(const Change&)>& fill) {
    Change change = append(author, Import{});
    change.act = fill(change);
    file_.run("UPDATE changes SET content = ? WHERE key = ?", encode(change.act), change.key);
    return change;
}

void ChangeLog::replay() {
    const std::set<ChangeId> gone = retracted(file_);
    clearState(file_);
    for (Rows rows = file_.query(selectChanges + "ORDER BY clock, device"); rows.next();) {
        const Change change = readChange(rows);
        const auto* answers = std::get_if<ImportAnswers>(&change.act);
        if (!gone.contains(answers ? answers->import : change.id))
            applyChange(file_, change);
        else if (std::holds_alternative<Import>(change.act))
            file_.run("DELETE FROM posts WHERE import = ?", change.key);
    }
}

Clock now(const Connection& file) {
    return file.value<Clock>("SELECT max(clock) FROM changes").value_or(Clock{});
}

std::vector<Change> changesOfKind(const Connection& file, std::string_view kind) {
    const std::set<ChangeId> gone = retracted(file);
    std::vector<Change> changes;
    for (Rows rows = file.query(selectChanges + "WHERE kind = ? ORDER BY clock", kind); rows.next();)
        if (Change change = readChange(rows); !gone.contains(change.id))
            changes.push_back(std::move(change));
    return changes;
}

std::vector<std::string> kindsSince(const Connection& file, ChangeKey& seen) {
    const ChangeKey last = lastChange(file);
    return file.column<std::string>("SELECT DISTINCT kind FROM changes NOT INDEXED WHERE key > ? AND key <= ?",
                                    std::exchange(seen, last), last);
}

ChangeKey lastChange(const Connection& file) {
    return file.value<ChangeKey>("SELECT max(key) FROM changes").value_or(ChangeKey{});
}

std::optional<Annotate> toReverse(const Connection& file, MemberId author, Step step) {
    int reversed = 0; // How many of the acts still to come have been reversed by those passed.
    for (Rows rows =
             file.query(selectChanges + "WHERE kind = ? AND author = ? ORDER BY clock DESC", Annotate::kind, author);
         rows.next();) {
        Annotate act = std::get<Annotate>(readChange(rows).act);
        if (step == Step::Redo && act.step == Step::Do)
            break;
        if (act.step == step)
            ++reversed;
        else if (reversed-- == 0)
            return act;
    }
    return std::nullopt;
}

std::string payload(const Connection& file, ChangeKey change) {
    return file.value<std::string>("SELECT content FROM payloads WHERE change = ?", change).value_or("");
}

} // namespace crivo::db
