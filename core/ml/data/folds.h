#pragma once

#include <cstdint>
#include <optional>

#include "core/ml/data/dataset.h"

namespace crivo::ml {

/// Stratified group k-fold: a fold for each item, with every group in one fold and every stratum spread as evenly as
/// the groups allow. Strata are small numbers from 0.
///
/// With a seed the groups are shuffled, and the largest are placed first. Without one, an item's fold depends only on
/// the items before it, so that adding items moves none, and a model can be warm-started.
std::vector<int> assignFolds(std::span<const int> strata, std::span<const std::size_t> groups, int folds,
                             std::optional<std::uint64_t> seed);

/// The same for a dataset's examples. Each distinct answer is a stratum.
std::vector<int> assignFolds(const Dataset& dataset, int folds, std::uint64_t seed);

/// The positions outside a fold, and those in it.
struct Split {
    Positions training;
    Positions test;
};
Split splitAt(std::span<const int> folds, int fold);

} // namespace crivo::ml
