#include "core/project/votes.h"

#include <algorithm>

#include "core/base/error.h"
#include "core/project/gold_rule.h"
#include "db/answers.h"

namespace crivo {
namespace {

enum class Wanted { Votes, Trials };

Ballot emptyBallot(const Scheme& scheme, PostKey post) {
    return {post, std::vector<std::vector<Vote>>(scheme.dimensions.size())};
}

std::vector<Ballot> readAnswers(const Project& project, std::optional<PostKey> post, Wanted wanted) {
    const Scheme& scheme = project.scheme();
    const std::vector<db::Trial> trials = db::readTrials(project.file(), post);
    const auto whose = [](const auto& row) { return std::pair(row.post, row.annotator); };
    std::set<MemberId> leftOut;
    for (const Member& member : project.roster().members())
        if (!member.inGold)
            leftOut.insert(member.id);

    std::vector<Ballot> ballots;
    db::forEachAnswer(project.file(), post, [&](const db::AnswerRow& row) {
        const auto position = scheme.positionOf(DimensionId{row.dimension});
        if (!position || std::ranges::binary_search(trials, whose(row), {}, whose) != (wanted == Wanted::Trials))
            return;
        const Dimension& dimension = scheme.dimensions[*position];
        auto choice = choiceOf(dimension, row.answer.labels);
        if (!choice)
            return;
        if (ballots.empty() || ballots.back().post != row.post)
            ballots.push_back(emptyBallot(scheme, row.post));
        ballots.back().votes[*position].push_back(
            {.annotator = row.annotator,
             .choice = std::move(*choice),
             .blind = row.answer.blind ? choiceOf(dimension, *row.answer.blind) : std::nullopt,
             .guidelines = row.answer.guidelines,
             .clock = row.clock,
             .counts = !leftOut.contains(row.annotator)});
    });
    return ballots;
}

std::vector<Ballot> read(const Project& project, std::optional<PostKey> post) {
    const Scheme& scheme = project.scheme();
    std::vector<Ballot> ballots = readAnswers(project, post, Wanted::Votes);
    const auto voted = std::ssize(ballots);
    for (const db::RulingRow& row : db::readRulings(project.file(), post)) {
        const auto position = scheme.positionOf(DimensionId{row.dimension});
        auto choice = position ? choiceOf(scheme.dimensions[*position], row.labels) : std::nullopt;
        if (!choice)
            continue;
        auto ballot = std::ranges::lower_bound(ballots.begin(), ballots.begin() + voted, row.post, {}, &Ballot::post);
        if (ballot == ballots.begin() + voted || ballot->post != row.post) {
            if (ballots.empty() || ballots.back().post != row.post)
                ballots.push_back(emptyBallot(scheme, row.post));
            ballot = ballots.end() - 1;
        }
        ballot->rulings[*position] = {project.roster()[row.lead].id, std::move(*choice), row.clock};
    }
    std::ranges::inplace_merge(ballots, ballots.begin() + voted, {}, &Ballot::post);
    return ballots;
}

std::vector<Ballot> withTeller(const Project& project, std::vector<Ballot> ballots) {
    if (const GoldRule rule = goldRule(project); rule != GoldRule::Majority) {
        const auto teller = std::make_shared<const Teller>(rule, project.scheme(), ballots);
        for (Ballot& ballot : ballots)
            ballot.teller = teller;
    }
    return ballots;
}

/// The last one is kept, or reading many ballots one by one would fit Dawid-Skene's model for each.
std::shared_ptr<const Teller> tellerOf(const Project& project) {
    const GoldRule rule = goldRule(project);
    if (rule != GoldRule::DawidSkene)
        return std::make_shared<const Teller>(rule, project.scheme(), std::vector<Ballot>());
    thread_local std::tuple<QString, Clock, db::ChangeKey> fittedAt;
    thread_local std::shared_ptr<const Teller> fitted;
    const std::tuple now(project.path(), db::now(project.file()), db::lastChange(project.file()));
    if (!fitted || fittedAt != now) {
        fitted = std::make_shared<const Teller>(rule, project.scheme(), readVotes(project));
        fittedAt = now;
    }
    return fitted;
}

} // namespace

stats::Unit Ballot::counted(std::size_t dimension) const {
    stats::Unit answers;
    for (const Vote& vote : votes[dimension])
        if (vote.counts)
            answers.push_back(vote.choice);
    return answers;
}

Clock Ballot::firstClock(std::size_t dimension) const {
    return votes[dimension].empty() ? rulings.at(dimension).clock
                                    : std::ranges::min_element(votes[dimension], {}, &Vote::clock)->clock;
}

void Ballot::forgetAfter(Clock clock) {
    for (std::vector<Vote>& cast : votes)
        std::erase_if(cast, [&](const Vote& vote) { return vote.clock > clock; });
    std::erase_if(rulings, [&](const auto& ruling) { return ruling.second.clock > clock; });
}

std::vector<Ballot> readBallots(const Project& project) {
    return withTeller(project, readVotes(project));
}

Ballot readBallot(const Project& project, PostKey post) {
    Ballot ballot = readVotes(project, post);
    if (std::ranges::any_of(ballot.votes, [](const std::vector<Vote>& votes) { return votes.size() > 1; }))
        ballot.teller = tellerOf(project);
    return ballot;
}

std::vector<Ballot> readVotes(const Project& project) {
    return read(project, std::nullopt);
}

Ballot readVotes(const Project& project, PostKey post) {
    std::vector<Ballot> found = read(project, post);
    return found.empty() ? emptyBallot(project.scheme(), post) : std::move(found.front());
}

std::vector<Ballot> readTrainingBallots(const Project& project) {
    std::set<MemberId> leftOut;
    for (const Member& member : project.roster().members())
        if (!member.inTraining)
            leftOut.insert(member.id);
    std::vector<Ballot> ballots = readVotes(project);
    for (Ballot& ballot : ballots) {
        for (std::vector<Vote>& votes : ballot.votes) {
            std::erase_if(votes, [&](const Vote& vote) { return leftOut.contains(vote.annotator); });
            for (Vote& vote : votes)
                vote.counts = true;
        }
    }
    return withTeller(project, std::move(ballots));
}

std::vector<Ballot> readTrialBallots(const Project& project, std::optional<PostKey> post) {
    return db::readTrials(project.file(), post).empty() ? std::vector<Ballot>()
                                                        : readAnswers(project, post, Wanted::Trials);
}

Gold goldOf(const Scheme& scheme, const Ballot& ballot) {
    const auto isAnswered = [&](std::size_t position) {
        return ballot.rulings.contains(position) || std::ranges::any_of(ballot.votes[position], &Vote::counts);
    };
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
        else if (const auto ruling = ballot.rulings.find(position); ruling != ballot.rulings.end())
            gold[position] = stats::Consensus{stats::Source::Adjudicated, ruling->second.choice};
        else if (ballot.teller)
            gold[position] = ballot.teller->count(dimension, position, ballot);
        else
            gold[position] = stats::consensus(ballot.counted(position), dimension.kind);
        if (gold[position]->source != stats::Source::Tie)
            decided[position] = gold[position]->choice;
    }
    return gold;
}

Answers decidedIn(const Gold& gold) {
    Answers answers;
    for (const auto& answer : gold)
        answers.push_back(answer && answer->source != stats::Source::Tie ? std::optional(answer->choice)
                                                                         : std::nullopt);
    return answers;
}

QString wordsOf(const Dimension& dimension, const Choice& choice) {
    QStringList names;
    for (const int label : choice)
        names << QString::fromStdString(dimension.labels[label].name);
    return names.isEmpty() ? Message::tr("none") : names.join(", ");
}

db::Labels labelsOf(const Dimension& dimension, const Choice& choice) {
    db::Labels labels;
    for (const int label : choice)
        labels.push_back(static_cast<std::int64_t>(dimension.labels[label].id));
    std::ranges::sort(labels);
    return labels;
}

std::optional<Choice> choiceOf(const Dimension& dimension, const db::Labels& labels) {
    Choice choice;
    for (const std::int64_t label : labels)
        if (const auto position = dimension.positionOf(LabelId{label}))
            choice.push_back(*position);
    std::ranges::sort(choice);
    choice.erase(std::ranges::unique(choice).begin(), choice.end());
    return dimension.kind == Kind::Multi || choice.size() == 1 ? std::optional(std::move(choice)) : std::nullopt;
}

db::Answer answerOf(const Dimension& dimension, const Choice& choice, bool blind,
                    const std::optional<db::Answer>& earlier) {
    db::Answer answer{.labels = labelsOf(dimension, choice), .guidelines = dimension.guidelines};
    if (blind)
        answer.blind = answer.labels;
    else if (earlier)
        answer.blind = earlier->blind;
    return answer;
}

} // namespace crivo
