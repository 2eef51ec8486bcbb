#include "core/ml/data/folds.h"

#include <algorithm>
#include <map>
#include <random>
#include <ranges>
#include <unordered_map>

namespace crivo::ml {
namespace {

/// Items that are placed in one step.
using Batch = std::span<const std::size_t>;

/// The groups in random order, the largest first, so that the small ones can even the folds out. Sorts `items`.
std::vector<Batch> shuffledGroups(Positions& items, std::span<const std::size_t> groups, std::uint64_t seed) {
    std::ranges::stable_sort(items, {}, [&](std::size_t item) { return groups[item]; });
    std::vector<Batch> batches;
    for (auto first = items.begin(), end = first; first != items.end(); first = end) {
        end = std::find_if(first, items.end(), [&](std::size_t item) { return groups[item] != groups[*first]; });
        batches.emplace_back(first, end);
    }
    std::ranges::shuffle(batches, std::mt19937_64(seed));
    std::ranges::stable_sort(batches, std::greater(), &Batch::size);
    return batches;
}

} // namespace

std::vector<int> assignFolds(std::span<const int> strata, std::span<const std::size_t> groups, int folds,
                             std::optional<std::uint64_t> seed) {
    const std::vector<int> totals = countLabels(strata, strata.empty() ? 0 : std::ranges::max(strata) + 1);
    std::vector shares(folds, std::vector<double>(totals.size())); // Of each stratum, in each fold so far.
    std::vector<std::size_t> sizes(folds);
    std::unordered_map<std::size_t, int> foldOfGroup(strata.size());
    std::vector<int> assigned(strata.size());
    const auto place = [&](Batch batch) {
        // What the batch would add to the sum of the squared shares, less a part that is the same for every fold.
        const auto crowding = [&](int fold) {
            double sum = 0;
            for (const std::size_t item : batch)
                sum += shares[fold][strata[item]] / totals[strata[item]];
            return std::pair(sum, sizes[fold]);
        };
        const int emptiest = std::ranges::min(std::views::iota(0, folds), {}, crowding);
        const int fold = foldOfGroup.try_emplace(groups[batch.front()], emptiest).first->second;
        for (const std::size_t item : batch) {
            assigned[item] = fold;
            shares[fold][strata[item]] += 1.0 / totals[strata[item]];
        }
        sizes[fold] += batch.size();
    };

    Positions items = firstPositions(strata.size());
    if (seed)
        std::ranges::for_each(shuffledGroups(items, groups, *seed), place);
    else
        for (const std::size_t& item : items)
            place({&item, 1});
    return assigned;
}

std::vector<int> assignFolds(const Dataset& dataset, int folds, std::uint64_t seed) {
    std::map<Choice, int> stratumOfAnswer;
    std::vector<int> strata;
    Positions groups;
    for (const Example& example : dataset.examples) {
        strata.push_back(stratumOfAnswer.try_emplace(example.choice, stratumOfAnswer.size()).first->second);
        groups.push_back(example.groupId());
    }
    return assignFolds(strata, groups, folds, seed);
}

Split splitAt(std::span<const int> folds, int fold) {
    Split split;
    for (std::size_t item = 0; item < folds.size(); ++item)
        (folds[item] == fold ? split.test : split.training).push_back(item);
    return split;
}

} // namespace crivo::ml
