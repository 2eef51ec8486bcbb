#include "core/project/annotators/profiles.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/project/annotators/following.h"
#include "core/project/votes.h"
#include "db/activity.h"
#include "db/answers.h"

namespace crivo {
namespace {

using Profiles = std::map<MemberId, Profile>;

void compare(Matches& matches, PostKey post, const std::optional<Choice>& given, const std::optional<Choice>& wanted) {
    if (!wanted)
        return;
    ++matches.of;
    if (given != wanted)
        matches.missed.push_back(post);
}

std::optional<Choice> goldWithout(const Scheme& scheme, Ballot& ballot, std::size_t dimension, Vote& vote) {
    const bool counted = std::exchange(vote.counts, false);
    std::optional<Choice> gold = decidedIn(goldOf(scheme, ballot))[dimension];
    vote.counts = counted;
    return gold;
}

void addVotes(Profiles& all, const Project& project, std::vector<Ballot>& ballots, std::size_t dimension) {
    const auto suggestions = readSuggestions(project, dimension);
    std::map<MemberId, stats::Unit> given;
    for (Ballot& ballot : ballots) {
        for (Vote& vote : ballot.votes[dimension]) {
            Profile& profile = all[vote.annotator];
            ++profile.answers;
            profile.blind += vote.blind ? 1 : 0;
            given[vote.annotator].push_back(vote.choice);
            if (ballot.votes[dimension].size() > 1 || ballot.rulings.contains(dimension))
                compare(profile.withGold, ballot.post, vote.choice,
                        goldWithout(project.scheme(), ballot, dimension, vote));
            if (const auto shown = suggestions.find({ballot.post, vote.annotator}); shown != suggestions.end())
                compare(profile.suggestions, ballot.post, vote.choice, shown->second);
        }
    }
    for (auto& [id, profile] : all)
        profile.labelShares = stats::voteShares(given[id], std::ssize(project.scheme().dimensions[dimension].labels));
}

void addTrials(Profiles& all, const Project& project, const std::vector<Ballot>& ballots, std::size_t dimension) {
    const Dimension& asked = project.scheme().dimensions[dimension];
    for (const auto& [post, annotator, reason] : db::readTrials(project.file(), std::nullopt)) {
        Profile& profile = all[annotator];
        db::Work work = db::readWork(project.file(), post, annotator);
        profile.trialsWaiting += work.state == State::Open ? 1 : 0;
        const auto& answer = work.answers[storedId(asked)];
        const auto ballot = std::ranges::lower_bound(ballots, post, {}, &Ballot::post);
        if (!answer || ballot == ballots.end() || ballot->post != post)
            continue;
        const auto known = decidedIn(goldOf(project.scheme(), *ballot))[dimension];
        if (reason == Reason::Check)
            compare(profile.checks, post, choiceOf(asked, answer->labels), known);
        else
            compare(profile.practice, post, answer->blind ? choiceOf(asked, *answer->blind) : std::nullopt, known);
    }
}

void addPace(Profiles& all, const Project& project) {
    constexpr double longestPause = 300; // seconds
    std::map<MemberId, std::vector<double>> pauses;
    for (const auto& [author, times] : db::annotationTimes(project.file()))
        for (std::size_t act = 1; act < times.size(); ++act)
            if (const double pause = (times[act] - times[act - 1]) / 1000.0; pause >= 0 && pause <= longestPause)
                pauses[project.roster()[author].id].push_back(pause);
    for (auto& [annotator, seconds] : pauses) {
        const auto middle = seconds.begin() + std::ssize(seconds) / 2;
        std::ranges::nth_element(seconds, middle);
        all[annotator].seconds = *middle;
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
    std::vector<Ballot> ballots = readBallots(project);
    addVotes(all, project, ballots, dimension);
    addTrials(all, project, ballots, dimension);
    addPace(all, project);

    std::vector<Profile> ordered;
    for (const Member& member : project.roster().members())
        ordered.push_back(std::move(all[member.id]));
    return ordered;
}

} // namespace crivo
