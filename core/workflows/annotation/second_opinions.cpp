#include "core/workflows/annotation/second_opinions.h"

#include <algorithm>
#include <set>

#include "core/project/votes.h"
#include "core/workflows/annotation/queue_shard.h"
#include "db/tasks.h"

namespace crivo {

std::vector<PostKey> undecidedAudits(const Project& project, MemberId annotator, std::size_t count) {
    const Scheme& scheme = project.scheme();
    const std::size_t primary = scheme.primary();
    std::vector<PostKey> posts = db::abandonedPosts(project.file(), annotator);
    // A tie that still awaits a planned reader keeps its place in line. Otherwise agreement would count third readers
    // who were chosen by the first two answers.
    std::set<PostKey> planned;
    if (const int overlap = project.settings().overlap; overlap > 2)
        planned.insert_range(db::awaitingOpinion(project.file(), annotator, overlap, std::nullopt));
    for (const PostKey post : db::disputedAudits(project.file(), annotator, storedId(scheme.dimensions[primary])))
        if (posts.size() < count && !planned.contains(post) &&
            !decidedIn(goldOf(scheme, readVotes(project, post)))[primary])
            posts.push_back(post);
    posts.resize(std::min(posts.size(), count));
    return posts;
}

std::vector<PostKey> secondOpinions(const Project& project, MemberId annotator, std::size_t count, Turn turn) {
    const int overlap = project.settings().overlap;
    const QueueShard own(project, annotator);
    if (own.isEverything() || turn == Turn::Any)
        return db::awaitingOpinion(project.file(), annotator, overlap, count);

    std::map<MemberId, QueueShard> shares;
    std::vector<PostKey> posts;
    for (const PostKey post : db::awaitingOpinion(project.file(), annotator, overlap, std::nullopt)) {
        const std::size_t ownTurn = own.turnOf(post);
        const std::vector<MemberId> holders = db::holdersOf(project.file(), post);
        std::set<std::size_t> turnsUsed;
        for (const MemberId holder : holders)
            turnsUsed.insert(shares.try_emplace(holder, project, holder).first->second.turnOf(post));
        const auto ahead = static_cast<std::ptrdiff_t>(ownTurn) -
                           std::ranges::count_if(turnsUsed, [&](std::size_t used) { return used < ownTurn; });
        if (ahead < std::max<std::ptrdiff_t>(1, overlap - std::ssize(holders)))
            posts.push_back(post);
        if (posts.size() == count)
            break;
    }
    return posts;
}

} // namespace crivo
