#include "core/workflows/maintenance/import_undo.h"

#include "core/base/error.h"
#include "core/workflows/maintenance/backups.h"
#include "core/workflows/sharing/sharing.h"
#include "db/change_log.h"
#include "db/posts.h"
#include "db/spare_posts.h"
#include "db/transfer.h"

namespace crivo {
namespace {

db::Change changeOf(const Project& project, const PastImport& import) {
    for (db::Change& change : db::changesOfKind(project.file(), db::Import::kind))
        if (change.id == import.id)
            return std::move(change);
    throw Error(Message::tr("The import of %1 has already been undone.").arg(import.file));
}

void receiveWaitingWork(Project& project, const TeamAddress& team, const Progress& progress) {
    try {
        syncProject(project, team, {.receiveOnly = true}, progress);
    } catch (const Offline& failure) {
        throw Offline(
            Message::tr("The import was not undone, because the team's labels for its posts may be waiting. %1")
                .arg(messageOf(failure)));
    }
}

} // namespace

std::vector<PastImport> pastImports(const Project& project) {
    std::vector<PastImport> imports;
    for (const db::Change& change : db::changesOfKind(project.file(), db::Import::kind))
        if (const auto& act = std::get<db::Import>(change.act); act.hasPosts() || act.answers + act.knownAnswers > 0)
            imports.push_back({change.id, act.file, QDateTime::fromMSecsSinceEpoch(change.time), act.posts, act.answers,
                               act.knownPosts, act.knownAnswers, act.contextPosts});
    return imports;
}

std::int64_t postsWithLaterWork(const Project& project, const PastImport& import) {
    const db::Connection& file = project.file();
    std::set<db::ChangeId> otherImports;
    for (const PastImport& other : pastImports(project))
        otherImports.insert(other.id);
    otherImports.erase(import.id);

    std::set<std::string> touched;
    for (const db::Change& change : db::changesOfKind(file, db::Annotate::kind))
        if (const auto& act = std::get<db::Annotate>(change.act); !act.after.answers.empty())
            touched.insert(act.post);
    for (const db::Change& change : db::changesOfKind(file, db::ImportAnswers::kind))
        if (const auto& act = std::get<db::ImportAnswers>(change.act); otherImports.contains(act.import))
            touched.insert(act.post);
    for (const db::Change& change : db::changesOfKind(file, db::Note::kind))
        if (const auto& note = std::get<db::Note>(change.act); !note.isFreeText)
            touched.insert(note.post);
    for (const db::Change& change : db::changesOfKind(file, db::Rule::kind))
        touched.insert(std::get<db::Rule>(change.act).post);

    const db::ChangeKey key = changeOf(project, import).key;
    const std::vector<PostKey> posts = db::postsOfImport(file, key);
    return std::ranges::count_if(touched, [&](const std::string& id) {
        const auto post = db::findPost(file, id);
        return post && std::ranges::binary_search(posts, *post) &&
               !db::isHeldElsewhere(file, key, id, db::markOf(db::readPost(file, *post).value().text));
    });
}

void undoImport(Project& project, MemberId lead, const PastImport& import, LaterWork laterWork,
                const Progress& progress) {
    project.requireLead(lead);
    // The lead's decision covers only the work that is here now. Posts with work that arrives later are kept.
    const db::VersionVector seen = project.read([&] {
        if (const std::int64_t worked = postsWithLaterWork(project, import);
            worked > 0 && laterWork == LaterWork::Refuse)
            throw WouldDiscardWork(Message::tr("Posts of %1 that have since been labelled or noted: %2. Undoing the "
                                               "import would take that work with them.")
                                       .arg(import.file, QLocale().toString(worked)));
        return db::versionVector(project.file());
    });
    const std::optional<TeamAddress> team = rememberedAddress(project);
    if (team)
        receiveWaitingWork(project, *team, progress);
    if (laterWork == LaterWork::Discard)
        backUp(project);
    project.write([&] {
        project.requireLead(lead);
        project.absorb(
            [&](db::Connection& file, db::ChangeLog& log) { db::keepWorkedPosts(file, log, lead, {import.id, seen}); });
        project.record(lead, db::Retract{import.id});
    });
    // From now on, a member who syncs learns of the retraction before they send, and keeps their own posts.
    try {
        if (team)
            syncProject(project, *team, {.mustExist = true});
    } catch (const std::runtime_error&) {
        return; // The import is undone, and the next sync tells the team.
    }
}

} // namespace crivo
