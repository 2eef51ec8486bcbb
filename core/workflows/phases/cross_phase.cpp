#include "core/workflows/phases/cross_phase.h"

#include <algorithm>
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

std::map<int, ml::Dataset> datasetsByPhase(const Project& project, const PostCorpus& posts) {
    const GroundTruth truth = readGroundTruth(project, posts, project.scheme().primary());
    const GroundTruth random = readGroundTruth(project, posts, project.scheme().primary(), Purpose::ModelScores);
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
            .first->second.examples.push_back({labelled[i],
                                               {truth.isTarget(truth.gold.at(labelled[i])) ? 1 : 0},
                                               !random.gold.contains(labelled[i]),
                                               groups[i]});
    return datasets;
}

std::optional<CrossScore> within(const ml::Corpus& corpus, const ml::Dataset& dataset) {
    const auto predictions = ml::FilterTrainer().crossValidate(corpus, dataset, dataset.size());
    if (!predictions)
        return std::nullopt;
    std::vector<Choice> truth;
    std::vector<Choice> predicted;
    for (const auto& [example, choice] : std::views::zip(dataset.examples, predictions->choices)) {
        if (!example.picked) {
            truth.push_back(example.choice);
            predicted.push_back(choice);
        }
    }
    return scoreOf(truth, predicted);
}

} // namespace

QString CrossPhase::basis() const {
    return fair ? Message::tr(
                      "Each phase is tested on its random posts with blind answers. They stand for the posts "
                      "that had no label when it began.")
                : Message::tr(
                      "A phase has too few random posts with blind answers, so all the labelled posts of each "
                      "phase are tested. The figures describe only those posts.");
}

CrossPhase crossPhase(const Project& project, const PostCorpus& posts, const Progress& progress) {
    requireCurrent(project, posts);
    std::map<int, ml::Dataset> datasets = datasetsByPhase(project, posts);
    CrossPhase matrix{.fair = std::ranges::all_of(datasets | std::views::values, [](const ml::Dataset& dataset) {
                          return ml::testSetOf(dataset).fair;
                      })};
    // Without random tests, each filter is fitted to its phase as that is.
    for (ml::Dataset& dataset : datasets | std::views::values)
        for (ml::Example& example : dataset.examples)
            example.picked = example.picked && matrix.fair;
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
                if (!example.picked && !seen.contains(example.groupId())) {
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
