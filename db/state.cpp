#include "db/state.h"

#include <fmt/format.h>

#include "db/comments.h"
#include "db/label_list.h"
#include "db/members.h"

namespace crivo::db {
namespace {

const std::string laterTask =
    " ON CONFLICT DO UPDATE SET work_state = iif(excluded.work_clock > work_clock, excluded.work_state, work_state),"
    " work_clock = max(work_clock, excluded.work_clock), serve_clock = max(serve_clock, excluded.serve_clock),"
    " release_clock = max(release_clock, excluded.release_clock)";
const std::string setTask = "INSERT INTO tasks VALUES (?, ?, ?, ?, ?, ?)" + laterTask;
const std::string laterAnswer =
    " ON CONFLICT DO UPDATE SET labels = excluded.labels, blind = excluded.blind, guidelines = excluded.guidelines,"
    " clock = excluded.clock WHERE excluded.clock > clock";
const std::string laterNote =
    " ON CONFLICT DO UPDATE SET change = excluded.change, clock = excluded.clock WHERE excluded.clock > clock";

class Applier {
public:
    Applier(Connection& file, const Change& change)
        : file_(file), key_(change.key), author_(change.author), clock_(change.clock) {}

    void operator()(const Configure& act) {
        file_.run(
            "INSERT INTO settings VALUES (?, ?, ?)"
            " ON CONFLICT DO UPDATE SET value = excluded.value, clock = excluded.clock WHERE excluded.clock > clock",
            act.name, act.value, clock_);
    }

    void operator()(const StoreDocument& act) {
        file_.run(
            "INSERT INTO documents VALUES (?1, ?2, ?3, ?4, ?5)"
            " ON CONFLICT DO UPDATE SET content = ?3, change = ?4, clock = ?5 WHERE ?5 > clock",
            act.shelf, act.name, act.content, key_, clock_);
    }

    void operator()(const Enrol& act) {
        const Member& member = act.member;
        file_.run("INSERT OR IGNORE INTO members VALUES (?, ?, 0, '[]', 1, 1, NULL, ?, 0)", member.id, member.name,
                  clock_);
        if (act.scope == Enrol::Scope::Whole || act.scope == Enrol::Scope::Details)
            editMember(file_, act.before, member);
        else if (act.scope == Enrol::Scope::Name)
            file_.run("UPDATE members SET name = ? WHERE id = ?", member.name, member.id);
        else if (act.scope == Enrol::Scope::Copy)
            file_.run("UPDATE members SET has_copy = 1 WHERE id = ?", member.id);
    }

    void operator()(const Merge& act) {
        const MemberId from = person(act.from);
        const MemberId into = person(act.into);
        if (file_.value<int>("SELECT count(*) FROM members WHERE id IN (?, ?)", from, into) != 2)
            return;
        file_.run("UPDATE members SET lead = 1 WHERE id = ?2 AND (SELECT lead FROM members WHERE id = ?1)", from, into);
        file_.run("UPDATE members SET merged_into = ?2 WHERE id = ?1 OR merged_into = ?1", from, into);

        const auto move = [&](std::string_view table, std::string_view columns, std::string_view onConflict) {
            file_.run(fmt::format("INSERT INTO {0} SELECT post, ?2{1} FROM {0} WHERE annotator = ?1 {2}", table,
                                  columns, onConflict),
                      from, into);
            file_.run(fmt::format("DELETE FROM {} WHERE annotator = ?", table), from);
        };
        move("tasks", ", work_state, work_clock, serve_clock, release_clock", laterTask);
        move("answers", ", dimension, labels, blind, guidelines, clock", laterAnswer);
        move("notes", ", change, clock", laterNote);
        move("imported_answers", ", dimension, labels", "ON CONFLICT DO NOTHING");
        move("servings", ", clock, rank, reason, probability, phase", "ON CONFLICT DO NOTHING");
        move("sights", "", "ON CONFLICT DO NOTHING");
    }

    void operator()(const Serve& act) {
        const MemberId annotator = person(act.annotator);
        for (std::size_t rank = 0; rank < act.posts.size(); ++rank) {
            if (const auto post = find(act.posts[rank])) {
                file_.run("INSERT OR IGNORE INTO servings VALUES (?, ?, ?, ?, ?, ?, ?)", post, annotator, clock_, rank,
                          act.reason, rank < act.probabilities.size() ? act.probabilities[rank] : act.probability,
                          act.phase);
                if (act.reason == Reason::Again)
                    setWork(*post, annotator, {.state = State::Open});
                else
                    file_.run(setTask, post, annotator, State::None, 0, clock_, 0);
            }
        }
    }

    void operator()(const Release& act) {
        const MemberId annotator = person(act.annotator);
        for (const std::string& id : act.posts)
            if (const auto post = find(id))
                file_.run(setTask, post, annotator, State::None, 0, 0, clock_);
    }

    void operator()(const Exposure& act) {
        const MemberId annotator = person(act.annotator);
        for (const std::string& id : act.posts) {
            if (const auto post = find(id))
                file_.run("INSERT OR IGNORE INTO sights VALUES (?, ?)", post, annotator);
            if (act.comments)
                (*this)(StoreDocument{std::string(receiptCollection), commentName(annotator, id), "{}"});
        }
    }

    void operator()(const Annotate& act) {
        if (const auto post = find(act.post, act.text))
            setWork(*post, person(act.annotator), act.after);
    }

    void operator()(const ImportAnswers& act) {
        const auto post = find(act.post, act.text);
        if (!post)
            return;
        const MemberId annotator = person(act.annotator);
        clock_ = std::min(clock_, act.asOf.value_or(clock_));
        setWork(*post, annotator, act.after);
        for (const auto& [dimension, answer] : act.after.answers)
            if (answer)
                file_.run("INSERT OR IGNORE INTO imported_answers VALUES (?, ?, ?, ?)", post, annotator, dimension,
                          labelList(answer->labels));
    }

    void operator()(const Note& act) {
        if (act.isFreeText)
            return;
        if (const auto post = find(act.post, act.text))
            file_.run("INSERT INTO notes VALUES (?, ?, ?, ?)" + laterNote, post, person(act.annotator), key_, clock_);
    }

    void operator()(const Rule& act) {
        const auto post = find(act.post, act.text);
        if (!post)
            return;
        for (const auto& [dimension, labels] : act.rulings)
            file_.run(
                "INSERT INTO rulings VALUES (?1, ?2, ?3, ?4, ?5)"
                " ON CONFLICT DO UPDATE SET labels = ?3, lead = ?4, clock = ?5 WHERE ?5 > clock",
                post, dimension, labels ? std::optional(labelList(*labels)) : std::nullopt, author_, clock_);
    }

    void operator()(const Erase&) {}   // Applied once, when it enters the log. No replay restores its posts.
    void operator()(const Import&) {}  // Its only effect is the posts that it added.
    void operator()(const Retract&) {} // Takes effect by leaving a change out of the replay.

private:
    std::optional<PostKey> find(const std::string& id, TextMark mark = TextMark::Any) {
        if (Rows row = file_.query("SELECT key, text FROM posts WHERE id = ?", id);
            row.next() && (mark == TextMark::Any || mark == markOf(row.get<std::string_view>(1))))
            return row.get<PostKey>(0);
        file_.run("INSERT OR IGNORE INTO awaited VALUES (?, ?)", id, key_);
        return std::nullopt;
    }

    MemberId person(MemberId id) const {
        return file_.value<MemberId>("SELECT merged_into FROM members WHERE id = ?", id).value_or(id);
    }

    void setWork(PostKey post, MemberId annotator, const Work& work) {
        static const std::string setAnswer = "INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?)" + laterAnswer;
        file_.run(setTask, post, annotator, work.state, clock_, 0, 0);
        for (const auto& [dimension, answer] : work.answers) {
            const auto labels = answer ? std::optional(labelList(answer->labels)) : std::nullopt;
            const auto blind = answer && answer->blind ? std::optional(labelList(*answer->blind)) : std::nullopt;
            file_.run(setAnswer, post, annotator, dimension, labels, blind, answer ? answer->guidelines : 0, clock_);
        }
    }

    Connection& file_;
    ChangeKey key_;
    MemberId author_;
    Clock clock_;
};

} // namespace

void applyChange(Connection& file, const Change& change) {
    std::visit(Applier(file, change), change.act);
}

void clearState(Connection& file) {
    for (const char* table : {"settings", "documents", "rulings", "members", "tasks", "answers", "imported_answers",
                              "notes", "servings", "sights", "awaited"})
        file.run(fmt::format("DELETE FROM {}", table));
}

} // namespace crivo::db
