#include "core/project/servings.h"

#include "db/change_log.h"
#include "db/posts.h"

namespace crivo {
namespace {

std::vector<std::string> idsOf(const Project& project, const std::vector<PostKey>& posts) {
    std::vector<std::string> ids;
    ids.reserve(posts.size());
    for (const PostKey post : posts)
        ids.push_back(db::postId(project.file(), post));
    return ids;
}

} // namespace

void recordServing(Project& project, MemberId author, const std::vector<PostKey>& posts, db::Serve act,
                   std::string_view payload) {
    act.posts = idsOf(project, posts);
    if (!posts.empty())
        project.record(author, std::move(act), payload);
}

void recordRelease(Project& project, MemberId lead, MemberId annotator, const std::vector<PostKey>& posts) {
    if (!posts.empty())
        project.record(lead, db::Release{annotator, idsOf(project, posts)});
}

db::Pool poolNow(const Project& project, std::int64_t size) {
    db::Pool pool{.size = size};
    for (const db::Change& import : db::changesOfKind(project.file(), db::Import::kind))
        if (std::get<db::Import>(import.act).hasPosts())
            pool.imports.push_back(import.id);
    for (const std::string_view kind : {db::Release::kind, db::Retract::kind})
        for (const db::Change& freeing : db::changesOfKind(project.file(), kind))
            pool.freeings.push_back(freeing.id);
    return pool;
}

} // namespace crivo
