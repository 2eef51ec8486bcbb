#include "core/workflows/phases/cross_phase.h"

#include <array>
#include <cmath>
#include <ranges>
#include <set>

#include "core/ml/filter/filter_trainer.h"
#include "core/workflows/phases/phase.h"
#include "core/workflows/pool/columns.h"
#include "core/workflows/pool/duplicates.h"
#include "core/workflows/pool/ground_truth.h"
#include "db/posts.h"

namespace crivo {
namespace {

struct Confusion {
    std::array<std::array<double, 2>, 2> counts{}; ///< By the truth, and then by the prediction.

    void add(const Choice& truth, const Choice& said) { counts[truth.front()][said.front()] += 1; }

    std::optional<CrossScore> scores() const {
        const auto [rightNo, wrongYes] = counts[0];
        const auto [wrongNo, rightYes] = counts[1];
        const double truths = (rightNo + wrongYes) * (wrongNo + rightYes);
        const double calls = (rightNo + wrongNo) * (wrongYes + rightYes);
        if (truths == 0)
            return std::nullopt;
        return CrossScore{calls == 0 ? 0 : (rightYes * rightNo - wrongYes * wrongNo) / std::sqrt(truths * calls),
                          2 * rightYes / (2 * rightYes + wrongYes + wrongNo),
                          static_cast<std::size_t>(rightNo + wrongYes + wrongNo + rightYes)};
    }
};

// No example counts as picked: each filter is fitted to its phase as that is, since the question is how they differ.
std::map<int, ml::Dataset> tasksByPhase(const Project& project, const PostCorpus& posts) {
    const GroundTruth truth = readGroundTruth(project, posts, project.scheme().primary());
    std::map<int, ml::Dataset> datasets;
    for (const auto& [key, phase] : phaseOfPosts(project))
        if (const auto post = posts.positionOf(key); post && truth.gold.contains(*post))
            datasets.try_emplace(phase, ml::Dataset{.labels = 2, .target = {1}})
                .first->second.examples.push_back({*post, {truth.isTarget(truth.gold.at(*post)) ? 1 : 0}});
    return datasets;
}

std::optional<CrossScore> within(const ml::Corpus& corpus, const ml::Dataset& dataset) {
    const auto predictions = ml::FilterTrainer().crossValidate(corpus, dataset, dataset.examples.size());
    Confusion confusion;
    for (std::size_t example = 0; predictions && example < dataset.examples.size(); ++example)
        confusion.add(dataset.examples[example].choice, (*predictions)[example].choice);
    return confusion.scores();
}

} // namespace

CrossPhase crossPhase(const Project& project, const PostCorpus& posts, const Progress& progress) {
    requireCurrent(project, posts);
    const std::map<int, ml::Dataset> datasets = tasksByPhase(project, posts);
    const auto groups =
        datasets.size() > 1 ? duplicateGroups(project, posts, ml::DuplicateKind::Near) : std::vector<std::uint32_t>();
    CrossPhase matrix;
    for (const int trained : datasets | std::views::keys) {
        const ml::Dataset& training = datasets.at(trained);
        progress(static_cast<double>(matrix.phases.size()) / static_cast<double>(datasets.size()));
        matrix.phases.push_back(trained);
        const auto filter = ml::FilterTrainer().fit(posts.corpus, training);
        const auto across = [&](const ml::Dataset& test) {
            std::set<std::uint32_t> seen;
            for (const ml::Example& example : training.examples)
                seen.insert(groups[example.post]);
            Confusion confusion;
            for (const ml::Example& example : test.examples)
                if (filter && !seen.contains(groups[example.post]))
                    confusion.add(example.choice,
                                  filter->predict(db::readPost(project.file(), posts.keys[example.post])->text).choice);
            return confusion.scores();
        };
        auto& row = matrix.cells.emplace_back();
        for (const auto& [tested, test] : datasets)
            row.push_back(tested == trained ? within(posts.corpus, training) : across(test));
    }
    return matrix;
}

} // namespace crivo
