#include "core/workflows/annotation/second_opinions.h"

#include <algorithm>
#include <set>

#include "core/project/votes.h"
#include "core/workflows/annotation/queue_shard.h"
#include "db/audit_posts.h"
#include "db/tasks.h"

namespace crivo {
namespace {

bool isTied(const Project& project, PostKey post) {
    return !decidedIn(goldOf(project.scheme(), readVotes(project, post)))[project.scheme().primary()];
}

std::int64_t primaryDimensionId(const Project& project) {
    return storedId(project.scheme().dimensions[project.scheme().primary()]);
}

} // namespace

OpinionShortlist shortlistOpinions(const Project& project) {
    const db::Connection& file = project.file();
    OpinionShortlist shortlist{db::abandonedPosts(file, db::anyone),
                               db::disputedAudits(file, db::anyone, primaryDimensionId(project)),
                               db::awaitingOpinion(file, db::anyone, project.settings().overlap, std::nullopt)};
    std::erase_if(shortlist.tied, [&](PostKey post) { return !isTied(project, post); });
    return shortlist;
}

std::vector<PostKey> undecidedAudits(const Project& project, MemberId annotator, std::size_t count,
                                     const OpinionShortlist* shortlist) {
    const db::Connection& file = project.file();
    const std::int64_t primary = primaryDimensionId(project);
    std::vector<PostKey> posts;
    for (const PostKey post : shortlist ? shortlist->abandoned : db::abandonedPosts(file, annotator))
        if (posts.size() < count && (!shortlist || db::isAbandoned(file, post, annotator)))
            posts.push_back(post);
    // A tie that still awaits a planned reader keeps its place in line. Otherwise agreement would count third readers
    // who were chosen by the first two answers.
    const int overlap = project.settings().overlap;
    for (const PostKey post : shortlist ? shortlist->tied : db::disputedAudits(file, annotator, primary))
        if (posts.size() < count && (!shortlist || db::isDisputedAudit(file, post, annotator, primary)) &&
            (overlap <= 2 || !db::awaitsOpinion(file, post, annotator, overlap)) && isTied(project, post))
            posts.push_back(post);
    return posts;
}

std::vector<PostKey> secondOpinions(const Project& project, MemberId annotator, std::size_t count, Turn turn,
                                    const OpinionShortlist* shortlist) {
    const int overlap = project.settings().overlap;
    const QueueShard own(project, annotator);
    const bool takesAny = own.isEverything() || turn == Turn::Any;
    const std::optional<std::size_t> limit = takesAny ? std::optional(count) : std::nullopt;

    std::map<MemberId, QueueShard> shares;
    std::vector<PostKey> posts;
    for (const PostKey post :
         shortlist ? shortlist->awaiting : db::awaitingOpinion(project.file(), annotator, overlap, limit)) {
        if (posts.size() == count)
            break;
        if (shortlist && !db::awaitsOpinion(project.file(), post, annotator, overlap))
            continue;
        if (takesAny) {
            posts.push_back(post);
            continue;
        }
        const std::size_t ownTurn = own.turnOf(post);
        const std::vector<MemberId> holders = db::holdersOf(project.file(), post);
        std::set<std::size_t> turnsUsed;
        for (const MemberId holder : holders)
            turnsUsed.insert(shares.try_emplace(holder, project, holder).first->second.turnOf(post));
        const auto ahead = static_cast<std::ptrdiff_t>(ownTurn) -
                           std::ranges::count_if(turnsUsed, [&](std::size_t used) { return used < ownTurn; });
        if (ahead < std::max<std::ptrdiff_t>(1, overlap - std::ssize(holders)))
            posts.push_back(post);
    }
    return posts;
}

} // namespace crivo
