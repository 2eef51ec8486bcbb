#include "core/project/safekeeping/imports.h"

#include "core/project/safekeeping/backups.h"
#include "db/posts.h"

namespace crivo {
namespace {

db::Change changeOf(const Project& project, const PastImport& import) {
    for (db::Change& change : db::changesOfKind(project.file(), db::Import::kind))
        if (change.id == import.id)
            return std::move(change);
    throw Error(Message::tr("The import of %1 has already been undone.").arg(import.file));
}

} // namespace

std::vector<PastImport> pastImports(const Project& project) {
    std::vector<PastImport> imports;
    for (const db::Change& change : db::changesOfKind(project.file(), db::Import::kind))
        if (const auto& act = std::get<db::Import>(change.act); act.posts + act.answers > 0)
            imports.push_back(
                {change.id, act.file, QDateTime::fromMSecsSinceEpoch(change.time), act.posts, act.answers});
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
        touched.insert(std::get<db::Note>(change.act).post);
    for (const db::Change& change : db::changesOfKind(file, db::Rule::kind))
        touched.insert(std::get<db::Rule>(change.act).post);

    const std::vector<PostKey> posts = db::postsOfImport(file, changeOf(project, import).key);
    return std::ranges::count_if(touched, [&](const std::string& id) {
        const auto post = db::findPost(file, id);
        return post && std::ranges::binary_search(posts, *post);
    });
}

void undoImport(Project& project, MemberId lead, const PastImport& import, LaterWork laterWork) {
    project.requireLead(lead);
    if (laterWork == LaterWork::Discard)
        backUp(project);
    project.write([&] {
        if (const std::int64_t worked = postsWithLaterWork(project, import);
            worked > 0 && laterWork == LaterWork::Refuse)
            throw Error(Message::tr("Posts of %1 that have since been labelled or noted: %2. Undoing the import would "
                                    "take that work with them. To do so all the same, add --discard-labels.")
                            .arg(import.file, QLocale().toString(worked)));
        project.record(lead, db::Retract{import.id});
    });
}

} // namespace crivo
