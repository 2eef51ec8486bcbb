#include "core/workflows/phases/cross_phase.h"

#include <ranges>
#include <set>

#include "core/ml/evaluation/metrics.h"
#include "core/ml/filter/filter_trainer.h"
#include "core/workflows/phases/phase.h"
#include "core/workflows/pool/columns.h"
#include "core/workflows/pool/ground_truth.h"
#include "core/workflows/pool/post_groups.h"
#include "db/posts.h"

namespace crivo {
namespace {

/// Nothing unless the posts have both answers.
std::optional<CrossScore> scoreOf(std::span<const Choice> truth, std::span<const Choice> predicted) {
    const ml::Metrics metrics = ml::measure(2, truth, predicted);
    if (metrics.labels[0].support == 0 || metrics.labels[1].support == 0)
        return std::nullopt;
    return CrossScore{ml::mcc(ml::confusionOf(2, truth, predicted)), metrics.labels[1].f1, truth.size()};
}

// No example counts as picked: each filter is fitted to its phase as that is, since the question is how they differ.
std::map<int, ml::Dataset> datasetsByPhase(const Project& project, const PostCorpus& posts) {
    const GroundTruth truth = readGroundTruth(project, posts, project.scheme().primary());
    ml::Positions labelled;
    std::vector<int> phases;
    for (const auto& [key, phase] : phaseOfPosts(project)) {
        if (const auto post = posts.positionOf(key); post && truth.gold.contains(*post)) {
            labelled.push_back(*post);
            phases.push_back(phase);
        }
    }
    const ml::Positions groups = PostGroups().of(project, posts, labelled, PostGroups::Threads::UnlessLarge);
    std::map<int, ml::Dataset> datasets;
    for (std::size_t i = 0; i < labelled.size(); ++i)
        datasets.try_emplace(phases[i], ml::Dataset{.labels = 2, .target = {1}})
            .first->second.examples.push_back(
                {labelled[i], {truth.isTarget(truth.gold.at(labelled[i])) ? 1 : 0}, false, groups[i]});
    return datasets;
}

std::optional<CrossScore> within(const ml::Corpus& corpus, const ml::Dataset& dataset) {
    const auto predictions = ml::FilterTrainer().crossValidate(corpus, dataset, dataset.size());
    return predictions ? scoreOf(dataset.answers(), predictions->choices) : std::nullopt;
}

} // namespace

CrossPhase crossPhase(const Project& project, const PostCorpus& posts, const Progress& progress) {
    requireCurrent(project, posts);
    const std::map<int, ml::Dataset> datasets = datasetsByPhase(project, posts);
    CrossPhase matrix;
    for (const int trained : datasets | std::views::keys) {
        const ml::Dataset& training = datasets.at(trained);
        progress(static_cast<double>(matrix.phases.size()) / static_cast<double>(datasets.size()));
        matrix.phases.push_back(trained);
        const auto filter = ml::FilterTrainer().fit(posts.corpus, training);
        const auto across = [&](const ml::Dataset& test) {
            std::set<std::size_t> seen;
            for (const ml::Example& example : training.examples)
                seen.insert(example.groupId());
            std::vector<Choice> truth;
            ml::Corpus unseen;
            for (const ml::Example& example : test.examples) {
                if (!seen.contains(example.groupId())) {
                    truth.push_back(example.choice);
                    unseen.add(db::readPost(project.file(), posts.keys[example.post])->text);
                }
            }
            return filter ? scoreOf(truth, filter->predict(unseen).choices) : std::nullopt;
        };
        auto& row = matrix.cells.emplace_back();
        for (const auto& [tested, test] : datasets)
            row.push_back(tested == trained ? within(posts.corpus, training) : across(test));
    }
    return matrix;
}

} // namespace crivo
