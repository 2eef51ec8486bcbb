#include "db/state.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "db/erasure.h"
#include "db/label_list.h"
#include "db/posts.h"

namespace crivo::db {
namespace {

const std::string laterTask =
    " ON CONFLICT DO UPDATE SET state = excluded.state, clock = excluded.clock WHERE excluded.clock > clock";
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

    void operator()(const Shelve& act) {
        file_.run(
            "INSERT INTO documents VALUES (?1, ?2, ?3, ?4, ?5)"
            " ON CONFLICT DO UPDATE SET content = ?3, change = ?4, clock = ?5 WHERE ?5 > clock",
            act.shelf, act.name, act.content, key_, clock_);
    }

    void operator()(const Enrol& act) {
        const Member& member = act.member;
        file_.run(
            "INSERT INTO members VALUES (?1, ?2, ?3, ?4, ?5, ?6, NULL, ?7, ?7) ON CONFLICT DO UPDATE"
            " SET name = ?2, lead = ?3, groups = ?4, in_gold = ?5, in_training = ?6, clock = ?7 WHERE ?7 > clock",
            member.id, member.name, member.lead, nlohmann::json(member.groups).dump(), member.inGold, member.inTraining,
            clock_);
    }

    void operator()(const Merge& act) {
        const MemberId from = person(act.from);
        const MemberId into = person(act.into);
        if (from == into)
            return;
        file_.run("UPDATE members SET lead = 1 WHERE id = ?2 AND (SELECT lead FROM members WHERE id = ?1)", from, into);
        file_.run("UPDATE members SET merged_into = ?2 WHERE id = ?1 OR merged_into = ?1", from, into);

        const auto move = [&](std::string_view table, std::string_view columns, std::string_view onConflict) {
            file_.run(fmt::format("INSERT INTO {0} SELECT post, ?2{1} FROM {0} WHERE annotator = ?1 {2}", table,
                                  columns, onConflict),
                      from, into);
            file_.run(fmt::format("DELETE FROM {} WHERE annotator = ?", table), from);
        };
        move("tasks", ", state, clock", laterTask);
        move("answers", ", dimension, labels, blind, guidelines, clock", laterAnswer);
        move("notes", ", change, clock", laterNote);
        move("imported_answers", ", dimension, labels", "ON CONFLICT DO NOTHING");
        move("servings", ", clock, rank, reason, probability, phase", "ON CONFLICT DO NOTHING");
        move("sights", "", "ON CONFLICT DO NOTHING");
    }

    void operator()(const Serve& act) {
        const MemberId annotator = person(act.annotator);
        for (std::size_t rank = 0; rank < act.posts.size(); ++rank) {
            if (const auto post = findPost(file_, act.posts[rank])) {
                file_.run("INSERT OR IGNORE INTO servings VALUES (?, ?, ?, ?, ?, ?, ?)", post, annotator, clock_, rank,
                          act.reason, rank < act.probabilities.size() ? act.probabilities[rank] : act.probability,
                          act.phase);
                setWork(*post, annotator, {.state = State::Open});
            }
        }
    }

    void operator()(const Release& act) {
        for (const std::string& post : act.posts)
            file_.run(
                "UPDATE tasks SET state = ?1, clock = ?2 WHERE post = ?3 AND annotator = ?4 AND state = ?5 AND clock < "
                "?2",
                State::None, clock_, findPost(file_, post), person(act.annotator), State::Open);
    }

    void operator()(const See& act) {
        const MemberId annotator = person(act.annotator);
        for (const std::string& post : act.posts)
            file_.run("INSERT OR IGNORE INTO sights SELECT key, ? FROM posts WHERE id = ?", annotator, post);
    }

    void operator()(const Annotate& act) {
        if (const auto post = findPost(file_, act.post))
            setWork(*post, person(act.annotator), act.after);
    }

    void operator()(const ImportAnswers& act) {
        const auto post = findPost(file_, act.post);
        if (!post)
            return;
        const MemberId annotator = person(act.annotator);
        setWork(*post, annotator, act.after);
        for (const auto& [dimension, answer] : act.after.answers)
            if (answer)
                file_.run("INSERT OR IGNORE INTO imported_answers VALUES (?, ?, ?, ?)", post, annotator, dimension,
                          labelList(answer->labels));
    }

    void operator()(const Note& act) {
        file_.run("INSERT INTO notes SELECT key, ?, ?, ? FROM posts WHERE id = ?" + laterNote, person(act.annotator),
                  key_, clock_, act.post);
    }

    void operator()(const Rule& act) {
        for (const auto& [dimension, labels] : act.rulings)
            file_.run(
                "INSERT INTO rulings SELECT key, ?2, ?3, ?4, ?5 FROM posts WHERE id = ?1"
                " ON CONFLICT DO UPDATE SET labels = ?3, lead = ?4, clock = ?5 WHERE ?5 > clock",
                act.post, dimension, labels ? std::optional(labelList(*labels)) : std::nullopt, author_, clock_);
    }

    void operator()(const Erase& act) { applyErasure(file_, act); }

    void operator()(const Import&) {}  // Its posts are its whole effect.
    void operator()(const Retract&) {} // It acts by leaving a change out of the replay.

private:
    MemberId person(MemberId id) const {
        return file_.value<MemberId>("SELECT merged_into FROM members WHERE id = ?", id).value_or(id);
    }

    void setWork(PostKey post, MemberId annotator, const Work& work) {
        static const std::string setTask = "INSERT INTO tasks VALUES (?, ?, ?, ?)" + laterTask;
        static const std::string setAnswer = "INSERT INTO answers VALUES (?, ?, ?, ?, ?, ?, ?)" + laterAnswer;
        file_.run(setTask, post, annotator, work.state, clock_);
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
                              "notes", "servings", "sights"})
        file.run(fmt::format("DELETE FROM {}", table));
}

} // namespace crivo::db
