#include "core/workflows/annotation/blinding.h"

#include "db/answers.h"
#include "db/posts.h"
#include "db/tasks.h"
#include "db/unseen_answers.h"

namespace crivo {

bool isBlindPost(const Project& project, PostKey post) {
    return db::wasServedFor(project.file(), post, {Reason::Audit, Reason::Overlap, Reason::Check, Reason::Practice});
}

bool isBlindTo(const Project& project, MemberId viewer, PostKey post) {
    return db::readWork(project.file(), post, viewer).state == State::Open && isBlindPost(project, post);
}

std::set<PostKey> postsBlindTo(const Project& project, MemberId viewer) {
    std::set<PostKey> blind;
    for (const db::Task& task : db::openWork(project.file(), viewer))
        if (isBlindTo(project, viewer, task.post))
            blind.insert(task.post);
    return blind;
}

std::vector<PostKey> withoutBlindPosts(const Project& project, MemberId viewer, std::vector<PostKey> posts) {
    const std::set<PostKey> blind = postsBlindTo(project, viewer);
    std::erase_if(posts, [&](PostKey post) { return blind.contains(post); });
    return posts;
}

void recordExposure(Project& project, MemberId viewer, const std::vector<PostKey>& posts) {
    db::Exposure exposure{.annotator = viewer};
    for (const PostKey post : posts)
        if (!db::hasSeen(project.file(), post, viewer))
            exposure.posts.push_back(db::postId(project.file(), post));
    if (!exposure.posts.empty())
        project.record(viewer, std::move(exposure));
}

void recordFiguresSeen(Project& project, MemberId viewer) {
    if (!project.isReadOnly() && !project.isUnclaimed())
        recordExposure(project, viewer, db::postsWithUnseenAnswers(project.file(), viewer, true));
}

std::vector<PostKey> reveal(Project& project, MemberId viewer, std::vector<PostKey> posts) {
    project.write([&] {
        posts = withoutBlindPosts(project, viewer, std::move(posts));
        recordExposure(project, viewer, posts);
    });
    return posts;
}

} // namespace crivo
