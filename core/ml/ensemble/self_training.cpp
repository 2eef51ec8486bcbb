#include "core/ml/ensemble/self_training.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <ranges>
#include <unordered_set>

#include "core/ml/ensemble/committees.h"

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

using AnswerCounts = std::map<Choice, std::size_t>;
using PostSet = std::unordered_set<std::size_t>;

double probabilityOf(const Choice& answer, std::span<const float> vote, Kind kind) {
    if (kind != Kind::Multi)
        return vote[answer.front()];
    double probability = isZero(vote) ? 0 : 1;
    for (int label = 0; label < std::ssize(vote); ++label)
        probability *= std::ranges::contains(answer, label) ? vote[label] : 1 - vote[label];
    return probability;
}

/// A rare answer is seldom given a high probability, so no fixed confidence suits all answers. Their ranks do.
std::vector<Example> chooseByRank(const VoterProbabilities& voters, const Dataset& dataset, const AnswerCounts& given,
                                  PostSet taken, const SelfTrainingOptions& options) {
    // Labels that a model picked are richer in rare answers than the pool is. So a round also takes no more than this
    // share of the posts that are expected to have an answer.
    constexpr double surestShare = 0.25;
    const Matrix votes = meanVote(voters.votes);
    std::vector<std::pair<Choice, std::size_t>> rarestFirst(given.begin(), given.end());
    std::ranges::stable_sort(rarestFirst, {}, [](const auto& answer) { return answer.second; });

    std::vector<Example> pseudoLabels;
    for (const auto& [answer, labelled] : rarestFirst) {
        std::multimap<double, std::size_t, std::greater<>> ranked;
        double expected = 0;
        for (std::size_t row = 0; row < votes.rows(); ++row) {
            const double probability = probabilityOf(answer, votes[row], dataset.kind);
            if (probability > 0 && !taken.contains(voters.posts[row]))
                expected += ranked.emplace(probability, voters.posts[row])->first;
        }
        const auto quota = std::lround(std::min(options.growth * double(labelled), surestShare * expected));
        for (const std::size_t post : ranked | std::views::values | std::views::take(quota)) {
            taken.insert(post);
            pseudoLabels.push_back({post, answer, true});
        }
    }
    return pseudoLabels;
}

std::vector<Example> chooseByConfidence(const VoterProbabilities& voters, const Dataset& dataset,
                                        const AnswerCounts& given, const PostSet& earlier,
                                        const SelfTrainingOptions& options) {
    std::multimap<double, Example, std::greater<>> won;
    for (std::size_t row = 0; row < voters.posts.size(); ++row)
        if (const auto winner = count(voters, row, dataset.kind, options);
            winner && !earlier.contains(voters.posts[row]))
            won.emplace(winner->confidence, Example{voters.posts[row], winner->choice, true});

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

} // namespace

std::vector<Example> pseudoLabel(const VoterProbabilities& voters, const Dataset& dataset,
                                 const SelfTrainingOptions& options) {
    AnswerCounts given;
    for (const Example& example : dataset.examples)
        ++given[example.choice];
    if (given.empty() || voters.votes.empty())
        return {};
    const Positions earlierPosts = positionsOf(dataset.pseudoLabels);
    const PostSet earlier(earlierPosts.begin(), earlierPosts.end());
    return options.confidence > 0 ? chooseByConfidence(voters, dataset, given, earlier, options)
                                  : chooseByRank(voters, dataset, given, earlier, options);
}

} // namespace crivo::ml
