#include "core/workflows/phases/planning.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "core/project/pace.h"
#include "core/project/servings.h"
#include "core/project/stored_json.h"
#include "core/workflows/phases/phase_draw.h"
#include "db/posts.h"
#include "db/tasks.h"
#include "db/work_history.h"

namespace crivo {
namespace {

constexpr double usualSeconds = 20;
constexpr double usualOverlap = 0.1;

/// Returns the plan with the terms of its pool's lexicons filled in. Throws if it is impossible.
PhasePlan checked(const Project& project, PhasePlan plan) {
    const auto require = [](bool holds, const QString& remedy) {
        if (!holds)
            throw Error(remedy);
    };
    const auto isShare = [](double share) { return share >= 0 && share <= 1; };
    require(plan.size > 0, Message::tr("A phase needs at least one post."));
    require(!plan.annotators.empty(), Message::tr("Choose at least one annotator."));
    require(std::set(plan.annotators.begin(), plan.annotators.end()).size() == plan.annotators.size(),
            Message::tr("Someone is among the annotators twice. Name each person once."));
    require(isShare(plan.overlap) && isShare(plan.auditShare),
            Message::tr("The overlap and the audit are shares of the phase, from 0 to 1."));
    require(plan.overlap == 0 || plan.annotators.size() > 1,
            Message::tr("An overlap takes two annotators. Add one, or set the overlap to 0."));
    require(plan.partition >= 1 && plan.partition <= plan.partitions,
            Message::tr("There is no partition %1 among %2. Choose an earlier one, or cut the pool into more.")
                .arg(plan.partition)
                .arg(plan.partitions));
    for (const auto& [stratum, threshold] : plan.thresholds)
        require(isShare(threshold), Message::tr("A threshold is a probability, from 0 to 1."));
    plan.pool = withCurrentTerms(project, plan.pool);
    return plan;
}

double secondsPerPost(const Project& project, MemberId annotator) {
    const auto pace = paceOf(project, annotator);
    return pace && pace->gaps >= 30 ? pace->seconds : usualSeconds;
}

/// One person's posts, in the order that they will come.
struct Lists {
    std::vector<sampling::Pick> audit, picks, overlap;
};

/// Overlap posts are a random part of the phase, and every list is in a random order.
std::vector<Lists> deal(const Project& project, PhaseDraw& draft, const PhasePlan& plan, sampling::Random& random) {
    std::vector<std::pair<sampling::Pick, std::vector<sampling::Pick> Lists::*>> posts;
    posts.reserve(plan.size);
    for (const sampling::Pick& pick : draft.audit)
        posts.emplace_back(pick, &Lists::audit);
    for (const sampling::Pick& pick : draft.picks)
        posts.emplace_back(pick, &Lists::picks);
    std::ranges::shuffle(posts, random);

    PhaseForecast& forecast = draft.forecast;
    forecast.shared = static_cast<std::size_t>(std::ceil(plan.overlap * static_cast<double>(posts.size()) - 1e-9));
    std::vector<Lists> lists(plan.annotators.size());
    const auto holders = sampling::assign(posts.size(), lists.size(), forecast.shared, plan.overlapKind);
    for (std::size_t post = 0; post < posts.size(); ++post)
        for (const std::size_t person : holders[post])
            (lists[person].*(person == holders[post].front() ? posts[post].second : &Lists::overlap))
                .push_back(posts[post].first);

    for (auto& [audit, picks, overlap] : lists) {
        for (auto* list : {&audit, &picks, &overlap})
            std::ranges::shuffle(*list, random);
        const MemberId annotator = plan.annotators[forecast.loads.size()];
        const std::size_t load = audit.size() + picks.size() + overlap.size();
        forecast.loads.push_back(
            {annotator, load, static_cast<double>(load) * secondsPerPost(project, annotator) / 3600});
    }
    return lists;
}

} // namespace

double PhaseForecast::hours() const {
    double sum = 0;
    for (const Load& load : loads)
        sum += load.hours;
    return sum;
}

QString PhaseForecast::postsInWords() const {
    return Message::tr("Free posts in the pool: %L1. Drawn at random as an audit: %L2. For more than one person: %L3.")
        .arg(pool)
        .arg(audit)
        .arg(shared);
}

QString PhaseForecast::yieldInWords() const {
    if (!expected)
        return Message::tr("There is no filter yet to say how many sought posts to expect.");
    return Message::tr("The filter expects about %L1 sought posts, where chance would find %L2.")
        .arg(std::lround(*expected))
        .arg(std::lround(*atRandom));
}

double proposedOverlap(const Project& project, std::size_t annotators) {
    double overlap = usualOverlap;
    for (const Phase& phase : readPhases(project))
        if (phase.plan.annotators.size() > 1)
            overlap = phase.plan.overlap;
    return annotators > 1 ? overlap : 0;
}

PhasePlan proposePhase(const Project& project, const ModelSnapshot* snapshot) {
    const std::vector<Phase> phases = readPhases(project);
    PhasePlan plan{.auditShare = project.settings().auditShare};
    if (phases.empty()) {
        for (const Member& member : project.roster().members())
            plan.annotators.push_back(member.id);
    } else {
        plan = phases.back().plan;
        plan.partition = plan.partition % std::max(1, plan.partitions) + 1;
        plan.thresholds.clear(); // They were set for an older filter's scores.
    }
    plan.overlap = proposedOverlap(project, plan.annotators.size());
    if (plan.strategy == "random" && snapshot && snapshot->models[snapshot->scheme.primary()].suggests)
        plan.strategy = "proportional";
    plan.pool = readPool(project);
    const std::int64_t left = db::countPosts(project.file()) - std::ssize(db::takenPosts(project.file()));
    plan.size = std::max<std::int64_t>(1, std::min<std::int64_t>(phases.empty() ? left / 4 : left, plan.size));
    return plan;
}

PhasePlan proposeAudit(const Project& project) {
    const PhasePlan next = proposePhase(project, nullptr);
    return {.size = next.size, .annotators = next.annotators, .overlap = next.overlap};
}

PhaseForecast forecastPhase(const Project& project, const ModelSnapshot& snapshot, const PhasePlan& plan) {
    sampling::Random random(0); // NOLINT(bugprone-random-generator-seed): the same plan, the same forecast
    PhaseDraw draft = drawPhase(project, snapshot, checked(project, plan), random);
    deal(project, draft, plan, random);
    return draft.forecast;
}

PhaseForecast startPhase(Project& project, const ModelSnapshot& snapshot, MemberId lead, const PhasePlan& plan,
                         std::uint64_t seed) {
    project.requireLead(lead);
    PhaseDraw draft;
    project.write([&] {
        closePhase(project, lead);
        const std::vector<Phase> earlier = readPhases(project);
        const Phase phase{earlier.empty() ? 1 : earlier.back().number + 1, checked(project, plan)};
        sampling::Random random(seed + 0x9E3779B97F4A7C15U * phase.number); // Phases differ even with one seed.
        draft = drawPhase(project, snapshot, phase.plan, random);
        const std::vector<Lists> lists = deal(project, draft, plan, random);
        recordPhase(project, lead, phase);

        const auto give = [&](const std::vector<sampling::Pick>& picks, db::Serve act, std::string_view payload = {}) {
            std::vector<PostKey> posts;
            for (const sampling::Pick& pick : picks) {
                posts.push_back(snapshot.posts->keys[pick.post]);
                act.probabilities.push_back(pick.probability);
            }
            act.phase = phase.number;
            recordServing(project, lead, posts, std::move(act), payload);
        };
        db::Pool pool = poolNow(project, static_cast<std::int64_t>(draft.forecast.pool));
        pool.selection = phase.plan.pool.empty() ? "" : toStored(phase.plan.pool);
        std::string frozen = snapshot.frozen(); // The audit goes on record first, and its first list holds the model.
        for (std::size_t person = 0; person < lists.size(); ++person)
            if (!lists[person].audit.empty())
                give(lists[person].audit, {.annotator = plan.annotators[person], .reason = Reason::Audit, .pool = pool},
                     std::exchange(frozen, {}));
        for (std::size_t person = 0; person < lists.size(); ++person) {
            give(lists[person].picks, {plan.annotators[person], Reason::Phase});
            give(lists[person].overlap, {plan.annotators[person], Reason::Overlap});
        }
    });
    return draft.forecast;
}

} // namespace crivo
