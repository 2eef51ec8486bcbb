#include "core/stats/consensus.h"

#include <algorithm>
#include <functional>
#include <map>

namespace crivo::stats {
namespace {

std::map<int, int> votesByLabel(const Unit& answers) {
    std::map<int, int> votes;
    for (const Choice& answer : answers)
        for (const int label : answer)
            ++votes[label];
    return votes;
}

Consensus mostVoted(const Unit& answers) {
    Choice leaders;
    int most = 0;
    for (const auto& [label, votes] : votesByLabel(answers)) {
        if (votes > most) {
            most = votes;
            leaders.clear();
        }
        if (votes == most)
            leaders.push_back(label);
    }
    return leaders.size() == 1 ? Consensus{Source::Majority, leaders} : Consensus{};
}

Consensus voteOnEachLabel(const Unit& answers) {
    Choice carried;
    for (const auto& [label, votes] : votesByLabel(answers)) {
        const auto against = std::ssize(answers) - votes;
        if (votes == against)
            return {};
        if (votes > against)
            carried.push_back(label);
    }
    return {Source::Majority, carried};
}

Consensus median(Unit answers, Kind kind) {
    std::ranges::sort(answers);
    const int lower = answers[(answers.size() - 1) / 2].front();
    const int upper = answers[answers.size() / 2].front();
    if (lower == upper)
        return {Source::Median, {lower}};
    // Only an interval scale has a point halfway between two labels.
    return kind == Kind::Interval ? Consensus{Source::Median, {lower, upper}} : Consensus{};
}

} // namespace

std::string_view name(Source source) {
    switch (source) {
    case Source::Single:
        return "single";
    case Source::Unanimous:
        return "unanimous";
    case Source::Majority:
        return "majority";
    case Source::Median:
        return "median";
    case Source::Tie:
        break;
    }
    return "tie";
}

Consensus consensus(const Unit& answers, Kind kind) {
    if (answers.empty())
        return {};
    if (std::ranges::adjacent_find(answers, std::not_equal_to{}) == answers.end())
        return {answers.size() == 1 ? Source::Single : Source::Unanimous, answers.front()};
    if (isScale(kind))
        return median(answers, kind);
    return kind == Kind::Multi ? voteOnEachLabel(answers) : mostVoted(answers);
}

} // namespace crivo::stats
