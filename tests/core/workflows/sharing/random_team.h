#pragma once

#include "copies.h"
#include "core/workflows/maintenance/import_undo.h"
#include "core/workflows/schemes/scheme_edits.h"
#include "db/answers.h"
#include "db/change_log.h"
#include "db/erasure.h"
#include "db/spare_posts.h"

namespace crivo::test {

/// Five copies in which people do things at random. The first two are leads'.
class RandomTeam {
public:
    static constexpr std::array names{"lia", "lou", "ana", "ben", "cy"};

    explicit RandomTeam(unsigned seed) : random_(seed) {
        Project& lead = *copies.emplace_back(toyProject({.count = 12}));
        lead.file().script("PRAGMA synchronous = OFF");
        updateMember(lead, leadOf(lead), {.id = enrol(lead, "lou"), .name = "lou", .lead = true});
        for (const char* outsider : {"x", "y"})
            importLabels(lead, outsider, "p0,yes\n");
    }

    std::size_t pick(std::size_t count) { return random_() % count; }

    void act(std::size_t who) {
        Project& project = *copies[who];
        const db::ChangeKey before = db::lastChange(project.file());
        try {
            who < 2 && pick(2) == 0 ? lead(project) : annotate(project);
        } catch (const Error&) { // Such as separating someone who was never merged. It changes nothing.
            ++refusals;
        }
        for (const auto& [device, last] : db::versionVector(project.file())) {
            db::forEachChange(project.file(), {device, made[device]}, [&](const db::Change& change) {
                const auto* work = std::get_if<db::Annotate>(&change.act);
                if (work && !db::findPost(project.file(), work->post) && change.key > before)
                    idle_.insert(change.id);
            });
            made[device] = std::max(made[device], last);
        }
    }

    /// Whether the state that was kept step by step is the one that the log means.
    static bool matchesReplay(Project& project) {
        const QStringList kept = stateOf(project);
        QStringList replayed;
        failureOf([&] {
            project.absorb([&](db::Connection& file, db::ChangeLog& log) {
                log.replay();
                replayed = stateOf(file);
                throw Cancelled();
            });
        });
        return kept == replayed;
    }

    /// The posts whose labels are gone, though nobody erased them and no undoing of an import knew of the label.
    QStringList lostLabels(const Project& project) const {
        const db::Connection& file = project.file();
        const std::vector<db::Change> undoings = db::changesOfKind(file, db::Retract::kind);
        std::map<std::tuple<std::string, db::TextMark, MemberId>, db::Change> latest;
        for (const db::Change& change : db::changesOfKind(file, db::Annotate::kind))
            if (const auto& act = std::get<db::Annotate>(change.act); !act.after.answers.empty())
                latest.insert_or_assign({act.post, act.text, act.annotator}, change);

        QStringList lost;
        for (const auto& [key, change] : latest) {
            const auto& act = std::get<db::Annotate>(change.act);
            const auto& [dimension, answer] = *act.after.answers.begin();
            const auto post = db::findPost(file, act.post);
            const auto knew = [id = change.id](const db::Change& undoing) {
                const db::VersionVector& seen = std::get<db::Retract>(undoing.act).seen;
                return id.sequence <= sync::lastOf(seen, id.device);
            };
            if (!answer || act.after.state != State::Labelled || idle_.contains(change.id))
                continue;
            const bool kept = post && db::markOf(db::readPost(file, *post)->text) == act.text
                                  ? db::readWork(file, *post, act.annotator).answers[dimension] == answer
                                  : db::isHeldElsewhere(file, {}, act.post, act.text) ||
                                        db::Tombstones(file).cover(act.post) || std::ranges::any_of(undoings, knew);
            if (!kept)
                lost << QString::fromStdString(act.post);
        }
        return lost;
    }

    std::vector<std::unique_ptr<Project>> copies;
    db::VersionVector made;
    int refusals = 0;

private:
    std::string anyPost() { return 'p' + std::to_string(pick(20)); }

    void annotate(Project& project) {
        const MemberId me = project.owner().id;
        AnnotationController controller(project, me, random_());
        const auto post = db::findPost(project.file(), anyPost());
        post ? controller.open(*post) : controller.resume();
        const std::array<std::function<void()>, 8> deeds{
            [&] { controller.undo(); },
            [&] { controller.undo() && controller.redo(); },
            [&] { controller.skip(); },
            [&] { controller.clear(); },
            [&] { controller.setNote("note " + std::to_string(pick(100))); },
            [&] { controller.markUnclear(); },
            [&] { // The computer's clock is years ahead.
                project.record(me, db::Exposure{me, {anyPost()}});
                project.absorb([](db::Connection& file, db::ChangeLog&) {
                    file.run("UPDATE changes SET clock = clock + (1 << 54) WHERE key = (SELECT max(key) FROM changes)");
                });
            },
            [&] {
                Member self = project.owner();
                self.name += '+';
                updateMember(project, me, self);
            }};
        if (const std::size_t deed = pick(2 * deeds.size()); deed < deeds.size())
            deeds[deed]();
        else
            controller.choose(0, static_cast<int>(pick(project.scheme().dimensions[0].labels.size())));
    }

    void lead(Project& project) {
        const MemberId me = project.owner().id;
        const std::vector<Member>& members = project.roster().members();
        const MemberId someone = members[pick(members.size())].id;
        const Dimension& hate = project.scheme().dimensions[0];
        const std::string outsider = pick(2) == 0 ? "x" : "y";
        const auto import = [&] {
            const std::string id = 'p' + std::to_string(12 + pick(8));
            importCsv(project, QByteArray::fromStdString("id,text,author\n" + id + ",Text " + std::to_string(pick(2)) +
                                                         ",by " + id + '\n'));
        };
        const std::array<std::function<void()>, 13> deeds{
            import,
            import,
            [&] {
                importLabels(project, outsider,
                             QByteArray::fromStdString(anyPost() + (pick(2) == 0 ? ",yes\n" : ",no\n")));
            },
            [&] {
                if (const auto imports = pastImports(project); !imports.empty())
                    project.record(me, db::Retract{imports[pick(imports.size())].id});
            },
            [&] {
                project.record(
                    me, db::Serve{someone, pick(2) == 0 ? Reason::Again : Reason::Phase, {anyPost(), anyPost()}});
            },
            [&] { project.record(me, db::Release{someone, {anyPost(), anyPost(), anyPost()}}); },
            [&] {
                project.record(me, db::Rule{anyPost(),
                                            {{static_cast<std::int64_t>(hate.id),
                                              db::Labels{static_cast<std::int64_t>(hate.labels[pick(2)].id)}}}});
            },
            [&] {
                mergeMembers(project, me, project.roster().require(outsider).id,
                             project.roster().require(outsider == "x" ? "y" : "x").id);
            },
            [&] { separateMember(project, me, outsider); },
            [&] { project.record(me, db::StoreDocument{"shelf", "name", std::to_string(pick(100))}, "payload"); },
            [&] { changeSettings(project, me, {.overlap = static_cast<int>(1 + pick(3))}); },
            [&] {
                const std::string post = anyPost();
                project.record(me, db::Erase{{post}, pick(2) == 0 ? db::authorDigest("by " + post) : ""});
            },
            [&] {
                Scheme draft = project.scheme();
                std::vector<Label>& labels = draft.dimensions[0].labels;
                if (labels.size() > 2 && pick(2) == 0)
                    labels.pop_back();
                else
                    labels.push_back({.name = "label " + std::to_string(pick(4))});
                reviseScheme(project, me, draft);
            }};
        deeds[pick(deeds.size())]();
    }

    std::mt19937 random_;
    /// Undos and redos made after their post had gone. They only move along the stack, and are nobody's label.
    std::set<db::ChangeId> idle_;
};

} // namespace crivo::test
