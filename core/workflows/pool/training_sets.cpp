#include "core/workflows/pool/training_sets.h"

#include <algorithm>

#include "core/project/votes.h"
#include "core/workflows/pool/origins.h"

namespace crivo {

std::optional<Choice> trainingLabel(const Dimension& dimension, const std::optional<stats::Consensus>& gold) {
    if (dimension.retired || !gold || gold->source == stats::Source::Tie)
        return std::nullopt;
    Choice choice = gold->choice;
    if (dimension.kind == Kind::Interval && choice.size() == 2)
        choice = {(choice.front() + choice.back()) / 2};
    std::erase_if(choice, [&](int label) { return dimension.labels[label].retired; });
    return choice.empty() && dimension.kind != Kind::Multi ? std::nullopt : std::optional(std::move(choice));
}

std::vector<TrainingData> readTrainingData(const Project& project, const PostCorpus& posts, std::optional<Clock> until,
                                           PostGroups& groups) {
    const Scheme& scheme = project.scheme();
    std::vector<PostVotes> allVotes = readTrainingVotes(project);
    const Origins origins(project, allVotes);
    std::vector<std::vector<std::pair<Clock, ml::Example>>> examples(scheme.dimensions.size());
    ml::Positions labelled;
    for (PostVotes& postVotes : allVotes) {
        const auto post = posts.positionOf(postVotes.post);
        if (!post)
            continue;
        if (until)
            postVotes.forgetAfter(*until);
        const auto gold = goldOf(scheme, postVotes);
        for (std::size_t position = 0; position < gold.size(); ++position)
            if (auto choice = trainingLabel(scheme.dimensions[position], gold[position]))
                examples[position].emplace_back(
                    postVotes.firstClock(position),
                    ml::Example{*post, std::move(*choice), !origins.allows(Purpose::ModelScores, postVotes, position),
                                labelled.size()});
        labelled.push_back(*post);
    }
    const ml::Positions groupOf = groups.of(project, posts, labelled, PostGroups::Threads::UnlessLarge);

    std::vector<TrainingData> trainingData;
    for (const Dimension& dimension : scheme.dimensions) {
        auto& timed = examples[trainingData.size()];
        std::ranges::sort(timed, {}, [](const auto& example) { return example.first; });
        TrainingData& training =
            trainingData.emplace_back(TrainingData{{dimension.kind, static_cast<int>(dimension.labels.size())}});
        training.dataset.target = dimension.target();
        for (auto& [clock, example] : timed) {
            example.group = groupOf[*example.group];
            training.clocks.push_back(clock);
            training.dataset.examples.push_back(std::move(example));
        }
    }
    return trainingData;
}

std::vector<TrainingData> readTrainingData(const Project& project, const PostCorpus& posts,
                                           std::optional<Clock> until) {
    PostGroups groups;
    return readTrainingData(project, posts, until, groups);
}

} // namespace crivo
