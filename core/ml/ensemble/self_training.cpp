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
    if (kind != Kind::Multi) {
        const auto likeliest = std::ranges::max_element(vote);
        return {{int(likeliest - vote.begin())}, *likeliest};
    }
    Opinion opinion{{}, 1};
    for (int label = 0; label < std::ssize(vote); ++label) {
        if (vote[label] > 0.5F)
            opinion.choice.push_back(label);
        opinion.confidence = std::min<double>(opinion.confidence, std::max(vote[label], 1 - vote[label]));
    }
    return opinion;
}

/// The winning answer for one post. Its confidence is the sum of those of all the voters that prefer it.
std::optional<Opinion> count(const VoterProbabilities& postVotes, std::size_t row, Kind kind,
                             const SelfTrainingOptions& options) {
    std::vector<Opinion> opinions;
    std::map<Choice, int> support;
    int most = std::max(options.quorum, 1);
    for (const Matrix& votes : postVotes.votes)
        if (const Opinion& opinion = opinions.emplace_back(opinionOf(votes[row], kind));
            opinion.confidence > options.confidence)
            most = std::max(most, ++support[opinion.choice]);
    std::erase_if(support, [&](const auto& answer) { return answer.second < most; });
    if (support.size() > 1 && postVotes.tieBreaker >= 0 && opinions[postVotes.tieBreaker].confidence > 0)
        std::erase_if(support,
                      [&](const auto& answer) { return answer.first != opinions[postVotes.tieBreaker].choice; });
    if (support.size() != 1)
        return std::nullopt;

    Opinion winner{support.begin()->first};
    for (const Opinion& opinion : opinions)
        if (opinion.choice == winner.choice)
            winner.confidence += opinion.confidence;
    return winner;
}

} // namespace

std::vector<Example> pseudoLabel(const VoterProbabilities& postVotes, Kind kind, const MemberLesson& dataset,
                                 const SelfTrainingOptions& options) {
    const Positions guessedPosts = positionsOf(dataset.pseudoLabels);
    const std::unordered_set guessed(guessedPosts.begin(), guessedPosts.end());
    std::multimap<double, Example, std::greater<>> won;
    for (std::size_t row = 0; row < postVotes.posts.size(); ++row)
        if (const auto winner = count(postVotes, row, kind, options); winner && !guessed.contains(postVotes.posts[row]))
            won.emplace(winner->confidence, Example{postVotes.posts[row], winner->choice, true});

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
    for (const auto& [confidence, guess] : won)
        others += guess.choice != commonest ? 1 : 0;
    double roomForOthers = options.protectRare ? std::min(others, room * (1 - share)) : room;
    double roomForCommonest = options.protectRare ? roomForOthers * share / std::max(1 - share, 1e-9) : room;

    std::vector<Example> pseudoLabels;
    for (const auto& [confidence, guess] : won) {
        double& left = guess.choice == commonest ? roomForCommonest : roomForOthers;
        if (left > 0.5 && double(pseudoLabels.size()) + 0.5 < room) {
            pseudoLabels.push_back(guess);
            --left;
        }
    }
    return pseudoLabels;
}

} // namespace crivo::ml
