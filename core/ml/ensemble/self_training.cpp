#include "core/ml/ensemble/self_training.h"

#include <algorithm>
#include <map>
#include <optional>
#include <unordered_set>

namespace crivo::ml {
namespace {

struct Opinion {
    Choice choice;
    double confidence = 0;
};

Opinion opinionOf(std::span<const float> vote, Kind kind) {
    if (isZero(vote))
        return {};
    const Prediction prediction{likeliest(vote, kind), {vote.begin(), vote.end()}};
    return {prediction.choice, confidence(prediction, kind)};
}

/// The winning answer for one post. Its confidence is the sum of those of all the voters that prefer it.
std::optional<Opinion> count(const VoterProbabilities& voters, std::size_t row, Kind kind,
                             const SelfTrainingOptions& options) {
    std::vector<Opinion> opinions;
    std::map<Choice, int> support;
    int most = std::max(options.quorum, 1);
    for (const Matrix& votes : voters.votes)
        if (const Opinion& opinion = opinions.emplace_back(opinionOf(votes[row], kind));
            opinion.confidence > options.confidence)
            most = std::max(most, ++support[opinion.choice]);
    std::erase_if(support, [&](const auto& answer) { return answer.second < most; });
    if (support.size() > 1 && voters.tieBreaker >= 0 && opinions[voters.tieBreaker].confidence > 0)
        std::erase_if(support, [&](const auto& answer) { return answer.first != opinions[voters.tieBreaker].choice; });
    if (support.size() != 1)
        return std::nullopt;

    Opinion winner{support.begin()->first};
    for (const Opinion& opinion : opinions)
        if (opinion.choice == winner.choice)
            winner.confidence += opinion.confidence;
    return winner;
}

} // namespace

std::vector<Example> pseudoLabel(const VoterProbabilities& voters, const Dataset& dataset,
                                 const SelfTrainingOptions& options) {
    const Positions earlierPosts = positionsOf(dataset.pseudoLabels);
    const std::unordered_set earlier(earlierPosts.begin(), earlierPosts.end());
    std::multimap<double, Example, std::greater<>> won;
    for (std::size_t row = 0; row < voters.posts.size(); ++row)
        if (const auto winner = count(voters, row, dataset.kind, options);
            winner && !earlier.contains(voters.posts[row]))
            won.emplace(winner->confidence, Example{voters.posts[row], winner->choice, true});

    std::map<Choice, std::size_t> given;
    for (const Example& example : dataset.examples)
        ++given[example.choice];
    if (given.empty())
        return {};
    const auto& [commonest, commonestCount] =
        *std::ranges::max_element(given, {}, [](const auto& answer) { return answer.second; });

    // Confidence comes far sooner for the commonest answer, which would soon be nearly all that is added. So it has a
    // place only beside other answers, in the proportion that people's labels have.
    const double share = double(commonestCount) / double(dataset.examples.size());
    const double room = options.growth * double(dataset.examples.size());
    double others = 0;
    for (const auto& [confidence, example] : won)
        others += example.choice != commonest ? 1 : 0;
    double roomForOthers = options.protectRare ? std::min(others, room * (1 - share)) : room;
    double roomForCommonest = options.protectRare ? roomForOthers * share / std::max(1 - share, 1e-9) : room;

    std::vector<Example> pseudoLabels;
    for (const auto& [confidence, example] : won) {
        double& left = example.choice == commonest ? roomForCommonest : roomForOthers;
        if (left > 0.5 && double(pseudoLabels.size()) + 0.5 < room) {
            pseudoLabels.push_back(example);
            --left;
        }
    }
    return pseudoLabels;
}

} // namespace crivo::ml
