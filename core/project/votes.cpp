#include "core/project/votes.h"

#include <algorithm>

#include "db/answers.h"

namespace crivo {
namespace {

std::vector<Ballot> read(const Project& project, std::optional<PostKey> post) {
    const Scheme& scheme = project.scheme();
    std::vector<Ballot> ballots;
    db::forEachAnswer(project.file(), post, [&](const db::AnswerRow& row) {
        const auto position = scheme.positionOf(DimensionId{row.dimension});
        if (!position)
            return;
        const Dimension& dimension = scheme.dimensions[*position];
        auto choice = choiceOf(dimension, row.answer.labels);
        if (!choice)
            return;
        if (ballots.empty() || ballots.back().post != row.post)
            ballots.push_back({row.post, std::vector<std::vector<Vote>>(scheme.dimensions.size())});
        ballots.back().votes[*position].push_back(
            {.annotator = row.annotator,
             .choice = std::move(*choice),
             .blind = row.answer.blind ? choiceOf(dimension, *row.answer.blind) : std::nullopt,
             .guidelines = row.answer.guidelines,
             .clock = row.clock});
    });
    return ballots;
}

} // namespace

std::vector<Ballot> readBallots(const Project& project) {
    return read(project, std::nullopt);
}

std::vector<Ballot> readTrainingBallots(const Project& project) {
    std::vector<Ballot> ballots = readBallots(project);
    for (const Member& member : project.roster().members())
        if (!member.inTraining)
            for (Ballot& ballot : ballots)
                for (std::vector<Vote>& votes : ballot.votes)
                    std::erase_if(votes, [&](const Vote& vote) { return vote.annotator == member.id; });
    return ballots;
}

Ballot readBallot(const Project& project, PostKey post) {
    std::vector<Ballot> found = read(project, post);
    return found.empty() ? Ballot{post, std::vector<std::vector<Vote>>(project.scheme().dimensions.size())}
                         : std::move(found.front());
}

std::vector<std::optional<stats::Consensus>> goldOf(const Scheme& scheme, const Ballot& ballot) {
    std::vector<std::optional<stats::Consensus>> gold(scheme.dimensions.size());
    Answers decided(gold.size());
    for (std::size_t position = 0; position < gold.size(); ++position) {
        const Dimension& dimension = scheme.dimensions[position];
        bool ruledOut = false;
        bool open = false;
        for (const Condition& condition : dimension.when) {
            const std::size_t parent = scheme.positionOf(condition.dimension).value();
            if (gold[parent] && !decided[parent])
                open = true;
            else if (!ballot.votes[parent].empty() && !scheme.meets(condition, decided))
                ruledOut = true;
        }
        if (ruledOut || ballot.votes[position].empty())
            continue;

        stats::Unit choices;
        std::ranges::transform(ballot.votes[position], std::back_inserter(choices), &Vote::choice);
        gold[position] = open ? stats::Consensus{stats::Source::Tie} : stats::consensus(choices, dimension.kind);
        if (gold[position]->source != stats::Source::Tie)
            decided[position] = gold[position]->choice;
    }
    return gold;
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
