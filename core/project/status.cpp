#include "core/project/status.h"

#include "core/base/error.h"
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

bool hasPosts(const Project& project) {
    return db::lastPost(project.file()) != PostKey{};
}

QString roleOf(const Member& member) {
    QString role = member.lead ? Message::tr("Lead") : Message::tr("Annotator");
    if (member.inGold && member.inTraining)
        return role;
    if (member.inGold == member.inTraining)
        return Message::tr("%1, not in gold or training").arg(role);
    return (member.inGold ? Message::tr("%1, not in training") : Message::tr("%1, not in gold")).arg(role);
}

} // namespace crivo
