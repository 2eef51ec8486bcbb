#include "core/workflows/team/profiles.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/project/pace.h"
#include "core/project/votes.h"
#include "core/scheme/kinds.h"
#include "core/workflows/annotation/practice_set.h"
#include "core/workflows/annotation/shown_suggestions.h"
#include "db/activity.h"
#include "db/answers.h"

namespace crivo {
namespace {

using Profiles = std::map<MemberId, Profile>;

void compare(Matches& matches, const Dimension& dimension, PostKey post, const std::optional<Answer>& given,
             const std::optional<Answer>& wanted) {
    if (!wanted || !isComparable(dimension.kind))
        return;
    ++matches.of;
    if (!given || !isRightAnswer(dimension, *given, *wanted))
        matches.missed.push_back(post);
}

std::optional<Answer> goldWithout(const Scheme& scheme, PostVotes& postVotes, std::size_t dimension, Vote& vote) {
    const bool counted = std::exchange(vote.counts, false);
    std::optional<Answer> gold = decidedIn(goldOf(scheme, postVotes))[dimension];
    vote.counts = counted;
    return gold;
}

void addVotes(Profiles& all, const Project& project, std::vector<PostVotes>& allVotes, std::size_t dimension) {
    const Dimension& asked = project.scheme().dimensions[dimension];
    const auto suggestions = readSuggestions(project, dimension);
    std::map<MemberId, stats::Unit> given;
    for (PostVotes& postVotes : allVotes) {
        for (Vote& vote : postVotes.votes[dimension]) {
            Profile& profile = all[vote.annotator];
            ++profile.answers;
            profile.blind += vote.blind ? 1 : 0;
            given[vote.annotator].push_back(vote.choice);
            if (postVotes.votes[dimension].size() > 1 || postVotes.rulings.contains(dimension))
                compare(profile.withGold, asked, postVotes.post, vote,
                        goldWithout(project.scheme(), postVotes, dimension, vote));
            if (const auto shown = suggestions.find({postVotes.post, vote.annotator}); shown != suggestions.end())
                compare(profile.suggestions, asked, postVotes.post, vote, shown->second);
        }
    }
    for (auto& [id, profile] : all)
        profile.labelShares = stats::voteShares(given[id], std::ssize(project.scheme().dimensions[dimension].labels));
}

void addGoldChecks(Profiles& all, const Project& project, const std::vector<PostVotes>& allVotes,
                   std::size_t dimension) {
    const Dimension& asked = project.scheme().dimensions[dimension];
    for (const auto& [post, annotator, reason] : db::readGoldChecks(project.file(), std::nullopt)) {
        Profile& profile = all[annotator];
        db::Work work = db::readWork(project.file(), post, annotator);
        profile.goldChecksWaiting += work.state == State::Open ? 1 : 0;
        const auto& answer = work.answers[storedId(asked)];
        const auto postVotes = std::ranges::lower_bound(allVotes, post, {}, &PostVotes::post);
        if (!answer || postVotes == allVotes.end() || postVotes->post != post)
            continue;
        const auto known = decidedIn(goldOf(project.scheme(), *postVotes))[dimension];
        if (reason == Reason::Check)
            compare(profile.checks, asked, post, readAnswer(project, asked, answer->blind.value_or(answer->labels)),
                    known);
        else
            compare(profile.practice, asked, post,
                    answer->blind ? readAnswer(project, asked, *answer->blind) : std::nullopt, known);
    }
}

} // namespace

std::optional<double> Matches::share() const {
    return of > 0 ? std::optional(static_cast<double>(matched()) / static_cast<double>(of)) : std::nullopt;
}

QString Matches::words() const {
    return of > 0 ? Message::tr("%L1% of %L2").arg(qRound(100 * *share())).arg(of) : "–";
}

std::vector<Profile> profiles(const Project& project, std::size_t dimension) {
    Profiles all;
    for (const Member& member : project.roster().members())
        all[member.id].member = member;
    std::vector<PostVotes> allVotes = readGoldVotes(project);
    addVotes(all, project, allVotes, dimension);
    addGoldChecks(all, project, allVotes, dimension);
    for (auto& [annotator, profile] : all)
        profile.seconds = paceOf(project, annotator).transform([](const Pace& pace) { return pace.seconds; });

    std::vector<Profile> ordered;
    for (const Member& member : project.roster().members())
        ordered.push_back(std::move(all[member.id]));
    return ordered;
}

} // namespace crivo
