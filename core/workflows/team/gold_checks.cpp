#include "core/workflows/team/gold_checks.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/project/servings.h"
#include "core/project/votes.h"
#include "core/sampling/shuffle.h"
#include "core/workflows/annotation/examples.h"
#include "core/workflows/annotation/practice_set.h"
#include "db/tasks.h"

namespace crivo {
namespace {

bool isKnown(const Project& project, const PostVotes& postVotes, const stats::Consensus& gold) {
    const std::vector<Vote>& votes = postVotes.votes[project.scheme().primary()];
    if (gold.source == stats::Source::Adjudicated)
        return true;
    // An audit post that still needs a second opinion must not be used up as a check.
    if (std::ssize(votes) < project.settings().overlap &&
        db::wasServedFor(project.file(), postVotes.post, {Reason::Audit, Reason::Overlap}))
        return false;
    return gold.source == stats::Source::Unanimous ||
           (gold.source == stats::Source::Single &&
            project.roster()[std::ranges::find(votes, true, &Vote::counts)->annotator].lead);
}

/// The posts with a known answer, outside the codebook and the practice set. Rulings are at the back of each list.
PostsByAnswer knownPosts(const Project& project, std::uint64_t seed) {
    std::vector<PostVotes> allVotes = readGoldVotes(project);
    const std::size_t primary = project.scheme().primary();
    std::ranges::shuffle(allVotes, sampling::Random(seed));
    std::ranges::stable_partition(allVotes,
                                  [&](const PostVotes& postVotes) { return !postVotes.rulings.contains(primary); });
    const auto isTaught = [&](const PostVotes& postVotes) { // Only posts with a ruling can be.
        return !postVotes.rulings.empty() &&
               (isExample(project, postVotes.post) || isInPracticeSet(project, postVotes.post));
    };
    PostsByAnswer known;
    for (const PostVotes& postVotes : allVotes)
        if (const auto gold = goldOf(project.scheme(), postVotes)[primary];
            gold && isKnown(project, postVotes, *gold) && !isTaught(postVotes))
            known[gold->choice].push_back(postVotes.post);
    return known;
}

} // namespace

std::size_t assignGoldChecks(Project& project, MemberId author, MemberId annotator, Reason reason, std::size_t count,
                             std::uint64_t seed) {
    std::vector<PostKey> posts;
    project.write([&] {
        project.requireLead(author);
        if (reason == Reason::Practice)
            posts = takeFreshPosts(project, annotator, practiceByAnswer(project, seed), count, seed);
        if (posts.size() < count)
            posts.append_range(
                takeFreshPosts(project, annotator, knownPosts(project, seed), count - posts.size(), seed));
        if (posts.empty())
            throw Error(Message::tr("No post with a known answer is new to %1. Add posts to the practice set, or "
                                    "rule on some, and try again.")
                            .arg(project.roster()[annotator].name));
        recordServing(project, author, posts, {.annotator = annotator, .reason = reason});
    });
    return posts.size();
}

std::size_t countKnownPosts(const Project& project) {
    std::size_t count = 0;
    for (const auto& [answer, posts] : knownPosts(project, 0))
        count += posts.size();
    return count;
}

} // namespace crivo
