#include "db/change_log.h"

#include <QDateTime>
#include <QRandomGenerator>
#include <algorithm>
#include <limits>

#include "db/erasure.h"
#include "db/spare_posts.h"
#include "db/state.h"

namespace crivo::db {
namespace {

const std::string selectChanges = "SELECT key, device, sequence, clock, time, author, kind, content FROM changes ";
const std::string byClock = " ORDER BY clock, device, sequence";

Change readChange(const Rows& row) {
    return {.key = row.get<ChangeKey>(0),
            .id = {row.get<std::int64_t>(1), row.get<std::int64_t>(2)},
            .clock = row.get<Clock>(3),
            .time = row.get<std::int64_t>(4),
            .author = row.get<MemberId>(5),
            .act = decode(row.get<std::string_view>(6), row.get<std::string_view>(7))};
}

constexpr int tieBits = 18;
constexpr std::int64_t lastMillisecond = std::int64_t{1}
                                         << 44; // In the year 2527. It leaves half of all ticks to come.

/// A hybrid logical clock. It follows the wall clock, so that the later of two unrelated edits usually wins, but never
/// goes back, so a wrong wall clock cannot undo an edit. The low bits come from the device and break ties.
Clock nextClock(Clock latest, std::int64_t milliseconds, std::int64_t device) {
    const std::int64_t tick =
        std::max((static_cast<std::int64_t>(latest) >> tieBits) + 1, std::min(milliseconds, lastMillisecond));
    return Clock{tick << tieBits | (device & ((1 << tieBits) - 1))};
}

/// Records what the act's author saw: the hash of the post's text, or the version vector.
void stamp(const Connection& file, Act& act) {
    std::visit(
        [&](auto& content) {
            if constexpr (requires { content.text; }) {
                if (Rows row = file.query("SELECT text FROM posts WHERE id = ?", content.post); row.next())
                    content.text = markOf(row.get<std::string_view>(0));
            } else if constexpr (requires { content.seen; }) {
                content.seen = versionVector(file);
            }
        },
        act);
}

/// Applies the changes that match an SQL condition, except those that were retracted.
template <class... Arguments>
void applyWhere(Connection& file, const std::string& condition, const Arguments&... arguments) {
    const std::set<ChangeId> gone = retracted(file);
    for (Rows rows = file.query(selectChanges + condition, arguments...); rows.next();) {
        const Change change = readChange(rows);
        const auto* answers = std::get_if<ImportAnswers>(&change.act);
        if (!gone.contains(answers ? answers->import : change.id))
            applyChange(file, change);
    }
}

/// Whether the changes after `last` must be applied in order with the earlier ones, which takes a full replay.
bool needReplay(const Connection& file, ChangeKey last) {
    return file
        .query(
            "SELECT 1 FROM changes AS new NOT INDEXED WHERE key > ?1 AND (kind IN (?2, ?3)"
            " OR (kind = ?4 AND clock < (SELECT max(clock) FROM changes WHERE kind = ?2))"
            " OR EXISTS (SELECT 1 FROM changes WHERE clock = new.clock AND key <> new.key))",
            last, Merge::kind, Retract::kind, Enrol::kind)
        .next();
}

bool hasGained(const Connection& file, ChangeKey last, std::string_view kind) {
    return file.query("SELECT 1 FROM changes NOT INDEXED WHERE key > ? AND kind = ?", last, kind).next();
}

} // namespace

Change ChangeLog::insert(MemberId author, Act act, std::string_view payload) {
    stamp(file_, act);
    const std::int64_t device = deviceFor(author, act);
    const auto last = file_.value<std::int64_t>("SELECT max(sequence) FROM changes WHERE device = ?", device);
    const std::int64_t time = QDateTime::currentMSecsSinceEpoch();
    Change change{.id = {device, last.value_or(0) + 1},
                  .clock = nextClock(now(file_), time, device),
                  .time = time,
                  .author = author,
                  .act = std::move(act)};
    file_.run("INSERT INTO changes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", device, change.id.sequence, change.clock, time,
              author, kindOf(change.act), encode(change.act));
    change.key = ChangeKey{file_.lastKey()};
    if (!payload.empty())
        file_.run("INSERT INTO payloads VALUES (?, ?)", change.key, Blob{payload});
    return change;
}

Change ChangeLog::append(MemberId author, Act act, std::string_view payload) {
    Change change = insert(author, std::move(act), payload);
    if (std::holds_alternative<Retract>(change.act))
        replay();
    else if (const auto* erasure = std::get_if<Erase>(&change.act))
        applyErasure(file_, *erasure);
    else
        applyChange(file_, change);
    return change;
}

Change ChangeLog::appendImport(MemberId author, const std::function<Import(const Change&)>& fill) {
    Change change = append(author, Import{});
    change.act = fill(change);
    file_.run("UPDATE changes SET content = ? WHERE key = ?", encode(change.act), change.key);
    applyAwaited();
    return change;
}

void ChangeLog::appendErasure(MemberId author, const Erase& act, std::string_view payload, const ErasedRows& found) {
    insert(author, act, payload);
    applyErasure(file_, act, found);
}

void ChangeLog::applySince(ChangeKey last) {
    if (needReplay(file_, last)) {
        replay();
        return;
    }
    if (hasGained(file_, last, Enrol::kind)) {
        file_.run("DELETE FROM members");
        applyWhere(file_, "WHERE kind IN (?, ?)" + byClock, Enrol::kind, Merge::kind);
    }
    if (hasGained(file_, last, Import::kind))
        applyAwaited();
    applyWhere(file_, "NOT INDEXED WHERE key > ? AND kind <> ?", last, Enrol::kind);
}

void ChangeLog::replay() {
    clearState(file_);
    for (const ChangeId& id : retracted(file_))
        if (const auto import =
                file_.value<ChangeKey>("SELECT key FROM changes WHERE device = ? AND sequence = ? AND kind = ?",
                                       id.device, id.sequence, Import::kind))
            removePostsOf(file_, *import);
    applyWhere(file_, byClock);
}

std::int64_t ChangeLog::deviceFor(MemberId author, const Act& act) {
    const auto [found, isNew] = devices_.try_emplace({author, isOwnWork(author, act)});
    if (isNew)
        found->second = static_cast<std::int64_t>(QRandomGenerator::system()->generate64() >> 1);
    return found->second;
}

void ChangeLog::applyAwaited() {
    const std::string hasCome = " FROM awaited WHERE EXISTS (SELECT 1 FROM posts WHERE posts.id = awaited.id)";
    const auto changes = file_.value<std::string>("SELECT json_group_array(DISTINCT change)" + hasCome);
    file_.run("DELETE" + hasCome);
    applyWhere(file_, "WHERE key IN (SELECT value FROM json_each(?))", changes);
}

bool isSound(Clock clock) {
    const std::int64_t tick = static_cast<std::int64_t>(clock) >> tieBits;
    return tick > 0 && tick < lastMillisecond + lastMillisecond / 2;
}

// Takes one index lookup for each device, however many changes it has made.
VersionVector versionVector(const Connection& file) {
    VersionVector held;
    for (std::int64_t below = std::numeric_limits<std::int64_t>::max();;) {
        Rows row = file.query(
            "SELECT device, sequence FROM changes WHERE device < ? ORDER BY device DESC, sequence DESC LIMIT 1", below);
        if (!row.next())
            return held;
        below = row.get<std::int64_t>(0);
        held.emplace_hint(held.begin(), below, row.get<std::int64_t>(1));
    }
}

// Only merges and imports can be retracted. A project that lost its scheme or a member could not be read.
std::set<ChangeId> retracted(const Connection& file) {
    std::set<ChangeId> ids;
    for (Rows rows =
             file.query("SELECT * FROM (SELECT CAST(content ->> '$.change.device' AS INTEGER) AS its_device,"
                        " CAST(content ->> '$.change.sequence' AS INTEGER) AS its_sequence FROM changes WHERE kind = ?)"
                        " WHERE NOT EXISTS (SELECT 1 FROM changes WHERE device = its_device AND sequence = its_sequence"
                        " AND kind NOT IN (?, ?))",
                        Retract::kind, Merge::kind, Import::kind);
         rows.next();)
        ids.insert({rows.get<std::int64_t>(0), rows.get<std::int64_t>(1)});
    return ids;
}

void forEachChange(const Connection& file, ChangeId after, const std::function<void(const Change&)>& visit) {
    for (Rows rows = file.query(selectChanges + "WHERE device = ? AND sequence > ? ORDER BY sequence", after.device,
                                after.sequence);
         rows.next();)
        visit(readChange(rows));
}

Clock now(const Connection& file) {
    return file.value<Clock>("SELECT max(clock) FROM changes").value_or(Clock{});
}

std::vector<Change> changesOfKind(const Connection& file, std::string_view kind) {
    const std::set<ChangeId> gone = retracted(file);
    std::vector<Change> changes = changesEverOfKind(file, kind);
    std::erase_if(changes, [&](const Change& change) { return gone.contains(change.id); });
    return changes;
}

std::vector<Change> changesEverOfKind(const Connection& file, std::string_view kind) {
    std::vector<Change> changes;
    for (Rows rows = file.query(selectChanges + "WHERE kind = ? ORDER BY clock, device", kind); rows.next();)
        changes.push_back(readChange(rows));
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

std::vector<Change> changesSince(const Connection& file, ChangeKey seen, std::size_t limit) {
    std::vector<Change> changes;
    for (Rows rows = file.query(selectChanges + "WHERE key > ? ORDER BY key", seen);
         changes.size() < limit && rows.next();)
        changes.push_back(readChange(rows));
    return changes;
}

std::optional<Annotate> toReverse(const Connection& file, MemberId author, Step step) {
    int reversed = 0; // How many of the older acts have been reversed by the newer ones read so far.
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
