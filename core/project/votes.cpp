#include "core/project/votes.h"

#include <algorithm>
#include <ranges>

#include "core/project/gold_rule.h"
#include "db/answers.h"
#include "db/change_log.h"

namespace crivo {
namespace {

enum class Wanted { Votes, Trials };

PostVotes emptyBallot(const Scheme& scheme, PostKey post) {
    return {post, std::vector<std::vector<Vote>>(scheme.dimensions.size())};
}

std::vector<PostVotes> readAnswers(const Project& project, std::optional<PostKey> post, Wanted wanted) {
    const Scheme& scheme = project.scheme();
    const std::vector<db::GoldCheck> trials = db::readGoldChecks(project.file(), post);
    const auto whose = [](const auto& row) { return std::pair(row.post, row.annotator); };
    std::set<MemberId> leftOut;
    for (const Member& member : project.roster().members())
        if (!member.inGold)
            leftOut.insert(member.id);

    std::vector<PostVotes> allVotes;
    db::forEachAnswer(project.file(), post, [&](const db::AnswerRow& row) {
        const auto position = scheme.positionOf(DimensionId{row.dimension});
        if (!position || std::ranges::binary_search(trials, whose(row), {}, whose) != (wanted == Wanted::Trials))
            return;
        const Dimension& dimension = scheme.dimensions[*position];
        auto answer = readAnswer(project, dimension, row.answer.labels);
        if (!answer)
            return;
        if (allVotes.empty() || allVotes.back().post != row.post)
            allVotes.push_back(emptyBallot(scheme, row.post));
        std::optional<Answer> blind;
        if (const auto& stored = row.answer.blind)
            blind = *stored == row.answer.labels ? answer : readAnswer(project, dimension, *stored);
        allVotes.back().votes[*position].push_back({std::move(*answer), row.annotator, std::move(blind),
                                                    row.answer.guidelines, row.clock,
                                                    !leftOut.contains(row.annotator)});
    });
    return allVotes;
}

std::vector<PostVotes> read(const Project& project, std::optional<PostKey> post) {
    const Scheme& scheme = project.scheme();
    std::vector<PostVotes> allVotes = readAnswers(project, post, Wanted::Votes);
    const auto voted = std::ssize(allVotes);
    for (const db::RulingRow& row : db::readRulings(project.file(), post)) {
        const auto position = scheme.positionOf(DimensionId{row.dimension});
        auto answer = position ? readAnswer(project, scheme.dimensions[*position], row.labels) : std::nullopt;
        if (!answer)
            continue;
        auto postVotes =
            std::ranges::lower_bound(allVotes.begin(), allVotes.begin() + voted, row.post, {}, &PostVotes::post);
        if (postVotes == allVotes.begin() + voted || postVotes->post != row.post) {
            if (allVotes.empty() || allVotes.back().post != row.post)
                allVotes.push_back(emptyBallot(scheme, row.post));
            postVotes = allVotes.end() - 1;
        }
        postVotes->rulings[*position] = {std::move(*answer), project.roster()[row.lead].id, row.clock};
    }
    std::ranges::inplace_merge(allVotes, allVotes.begin() + voted, {}, &PostVotes::post);
    return allVotes;
}

std::vector<PostVotes> withAggregator(const Project& project, std::vector<PostVotes> allVotes) {
    if (const GoldRule rule = goldRule(project); rule != GoldRule::Majority) {
        const auto aggregator = std::make_shared<const VoteAggregator>(rule, project.scheme(), allVotes);
        for (PostVotes& postVotes : allVotes)
            postVotes.aggregator = aggregator;
    }
    return allVotes;
}

/// Caches the last aggregator. Otherwise reading posts' votes one by one would fit Dawid-Skene again for each post.
std::shared_ptr<const VoteAggregator> aggregatorOf(const Project& project) {
    const GoldRule rule = goldRule(project);
    if (rule != GoldRule::DawidSkene)
        return std::make_shared<const VoteAggregator>(rule, project.scheme(), std::vector<PostVotes>());
    thread_local std::tuple<QString, Clock, db::ChangeKey> fittedAt;
    thread_local std::shared_ptr<const VoteAggregator> fitted;
    const std::tuple now(project.path(), db::now(project.file()), db::lastChange(project.file()));
    if (!fitted || fittedAt != now) {
        fitted = std::make_shared<const VoteAggregator>(rule, project.scheme(), readVotes(project));
        fittedAt = now;
    }
    return fitted;
}

} // namespace

std::vector<Answer> PostVotes::countedAnswers(std::size_t dimension) const {
    std::vector<Answer> answers;
    for (const Answer& answer : votes[dimension] | std::views::filter(&Vote::counts))
        answers.push_back(answer);
    return answers;
}

stats::Unit PostVotes::counted(std::size_t dimension) const {
    stats::Unit answers;
    for (const Vote& vote : votes[dimension])
        if (vote.counts)
            answers.push_back(vote.choice);
    return answers;
}

Clock PostVotes::firstClock(std::size_t dimension) const {
    return votes[dimension].empty() ? rulings.at(dimension).clock
                                    : std::ranges::min_element(votes[dimension], {}, &Vote::clock)->clock;
}

void PostVotes::forgetAfter(Clock clock) {
    for (std::vector<Vote>& cast : votes)
        std::erase_if(cast, [&](const Vote& vote) { return vote.clock > clock; });
    std::erase_if(rulings, [&](const auto& ruling) { return ruling.second.clock > clock; });
}

std::vector<PostVotes> readGoldVotes(const Project& project) {
    return withAggregator(project, readVotes(project));
}

PostVotes readGoldVotes(const Project& project, PostKey post) {
    PostVotes postVotes = readVotes(project, post);
    if (std::ranges::any_of(postVotes.votes, [](const std::vector<Vote>& votes) { return votes.size() > 1; }))
        postVotes.aggregator = aggregatorOf(project);
    return postVotes;
}

std::vector<PostVotes> readVotes(const Project& project) {
    return read(project, std::nullopt);
}

PostVotes readVotes(const Project& project, PostKey post) {
    std::vector<PostVotes> found = read(project, post);
    return found.empty() ? emptyBallot(project.scheme(), post) : std::move(found.front());
}

std::vector<PostVotes> readTrainingVotes(const Project& project) {
    std::set<MemberId> leftOut;
    for (const Member& member : project.roster().members())
        if (!member.inTraining)
            leftOut.insert(member.id);
    std::vector<PostVotes> allVotes = readVotes(project);
    for (PostVotes& postVotes : allVotes) {
        for (std::vector<Vote>& votes : postVotes.votes) {
            std::erase_if(votes, [&](const Vote& vote) { return leftOut.contains(vote.annotator); });
            for (Vote& vote : votes)
                vote.counts = true;
        }
    }
    return withAggregator(project, std::move(allVotes));
}

std::vector<PostVotes> readGoldCheckVotes(const Project& project, std::optional<PostKey> post) {
    return db::readGoldChecks(project.file(), post).empty() ? std::vector<PostVotes>()
                                                            : readAnswers(project, post, Wanted::Trials);
}

Gold goldOf(const Scheme& scheme, const PostVotes& postVotes) {
    const auto isAnswered = [&](std::size_t position) {
        return postVotes.rulings.contains(position) || std::ranges::any_of(postVotes.votes[position], &Vote::counts);
    };
    static const VoteAggregator majority(GoldRule::Majority, {}, {});
    const VoteAggregator& aggregator = postVotes.aggregator ? *postVotes.aggregator : majority;
    Gold gold(scheme.dimensions.size());
    Answers decided(gold.size());
    for (std::size_t position = 0; position < gold.size(); ++position) {
        const Dimension& dimension = scheme.dimensions[position];
        bool ruledOut = false;
        bool open = false;
        for (const Condition& condition : dimension.when) {
            const std::size_t parent = scheme.positionOf(condition.dimension).value();
            if (gold[parent] && !decided[parent])
                open = true;
            else if (isAnswered(parent) && !scheme.meets(condition, decided))
                ruledOut = true;
        }
        if (ruledOut || !isAnswered(position))
            continue;

        if (open)
            gold[position] = stats::Consensus{stats::Source::Tie};
        else if (const auto ruling = postVotes.rulings.find(position); ruling != postVotes.rulings.end())
            gold[position] = stats::Consensus{stats::Source::Adjudicated, ruling->second};
        else
            gold[position] = aggregator.count(dimension, position, postVotes);
        if (gold[position]->source != stats::Source::Tie)
            decided[position] = gold[position];
    }
    return gold;
}

Answers decidedIn(const Gold& gold) {
    Answers answers;
    for (const auto& answer : gold)
        answers.push_back(answer && answer->source != stats::Source::Tie ? std::optional<Answer>(*answer)
                                                                         : std::nullopt);
    return answers;
}

} // namespace crivo
