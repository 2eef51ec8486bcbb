#include "core/project/status.h"

#include "db/answers.h"
#include "db/posts.h"
#include "db/tasks.h"

namespace crivo {

Status status(const Project& project) {
    const db::Connection& file = project.file();
    Status result{.posts = db::countPosts(file), .labelled = db::countLabelled(file)};
    auto labelled = db::countLabelledByMember(file);
    for (const Member& member : project.roster().members()) {
        result.members.push_back({.member = member,
                                  .labelled = labelled[member.id],
                                  .skipped = db::countTasks(file, member.id, State::Skipped),
                                  .unclear = db::countTasks(file, member.id, State::Unclear),
                                  .open = db::countTasks(file, member.id, State::Open)});
    }
    return result;
}

} // namespace crivo
