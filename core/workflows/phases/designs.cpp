#include "core/workflows/phases/designs.h"

#include <algorithm>
#include <array>
#include <set>

#include "core/base/error.h"
#include "core/project/pace.h"
#include "core/project/votes.h"
#include "core/workflows/annotation/second_opinions.h"

namespace crivo {
namespace {

constexpr double usualSeconds = 20;
constexpr double usualTieShare = 0.2;
constexpr std::size_t fewestToMeasure = 30;

bool hasAnnotatorIn(const Project& project, const PhasePlan& plan, const std::string& group) {
    return std::ranges::any_of(plan.annotators, [&](MemberId person) {
        return std::ranges::contains(project.roster()[person].groups, group);
    });
}

} // namespace

QString Design::title() const {
    if (readers == 1)
        return Message::tr("1 reader");
    return (extraReader ? Message::tr("%1 readers + 1 on ties") : Message::tr("%1 readers")).arg(readers);
}

QString workTime(double hours) {
    return hours < 1 ? Message::tr("%1 min").arg(std::max(1, qRound(60 * hours)))
                     : Message::tr("%L1 h").arg(hours, 0, 'f', 1);
}

double hoursPerPost(const Project& project, MemberId annotator) {
    const auto pace = paceOf(project, annotator);
    return (pace && pace->gaps >= fewestToMeasure ? pace->seconds : usualSeconds) / 3600;
}

double shareOfTies(const Project& project) {
    const Scheme& scheme = project.scheme();
    std::size_t shared = 0;
    std::size_t tied = 0;
    for (PostVotes& postVotes : readVotes(project)) {
        std::vector<Vote>& main = postVotes.votes[scheme.primary()];
        if (main.size() < 2)
            continue;
        std::ranges::sort(main, {}, &Vote::clock);
        const std::array first{main[0].annotator, main[1].annotator};
        for (std::vector<Vote>& votes : postVotes.votes)
            std::erase_if(votes, [&](const Vote& vote) { return !std::ranges::contains(first, vote.annotator); });
        postVotes.rulings.clear();
        ++shared;
        tied += hasTiedChoice(scheme, postVotes) ? 1 : 0;
    }
    return shared < fewestToMeasure ? usualTieShare : static_cast<double>(tied) / static_cast<double>(shared);
}

std::vector<Design> compareDesigns(const Project& project, const PhasePlan& plan, double tieShare) {
    const std::size_t people = plan.annotators.size();
    double oneReading = 0;
    for (const MemberId annotator : plan.annotators)
        oneReading += hoursPerPost(project, annotator) * static_cast<double>(plan.size) / static_cast<double>(people);
    std::vector<Design> designs;
    for (const std::size_t readers : std::set<std::size_t>{1, 2, 3, plan.readersOfOverlap(), people}) {
        if (readers > people)
            break;
        designs.push_back({readers, false, oneReading * static_cast<double>(readers)});
        if (readers == 2 && people > 2)
            designs.push_back({readers, true, oneReading * (2 + tieShare)});
    }
    return designs;
}

void checkDesign(const Project& project, const PhasePlan& plan) {
    const std::size_t people = plan.annotators.size();
    if (plan.readers < 2)
        throw Error(Message::tr("A post of the overlap needs at least two readers."));
    if (plan.overlap == 0 && (plan.extraReader || !plan.groups.empty()))
        throw Error(
            Message::tr("Mixing groups and adding a reader need posts with several readers. Raise the overlap."));
    if (plan.overlap > 0 && plan.readersOfOverlap() > people)
        throw Error(Message::tr("%1 readers for a post need at least %1 annotators. Add some, or choose fewer readers.")
                        .arg(plan.readers));
    if (plan.extraReader && plan.readersOfOverlap() == people)
        throw Error(
            Message::tr("Everyone reads these posts already, so nobody is left to be one more reader. Add an "
                        "annotator, or choose fewer readers."));
    for (const std::string& group : plan.groups)
        if (!hasAnnotatorIn(project, plan, group))
            throw Error(Message::tr("None of the annotators is in the group “%1”.").arg(group));
}

void fitDesign(const Project& project, PhasePlan& plan) {
    plan.readers = std::clamp(plan.readers, 2, std::max(2, static_cast<int>(plan.annotators.size())));
    plan.extraReader = plan.extraReader && plan.overlap > 0 && plan.readersOfOverlap() < plan.annotators.size();
    std::erase_if(plan.groups,
                  [&](const std::string& group) { return plan.overlap == 0 || !hasAnnotatorIn(project, plan, group); });
}

std::vector<std::string> annotatorGroups(const Project& project) {
    std::set<std::string> groups;
    for (const Member& member : project.roster().members())
        groups.insert(member.groups.begin(), member.groups.end());
    return {groups.begin(), groups.end()};
}

} // namespace crivo
