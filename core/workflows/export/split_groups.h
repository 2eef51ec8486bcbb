#pragma once

#include "core/ml/data/matrix.h"
#include "core/workflows/export/splits.h"

namespace crivo {

/// The items that must go into one split together.
struct SplitGroups {
    ml::Positions firstOf;            ///< For each item, the first item of its group.
    std::vector<std::uint64_t> lots;  ///< For each item, a hash of its post's id, which every copy shares.
    std::vector<std::size_t> authors; ///< For each item, its author as a number. Zero stands for none.
};

/// Joins threads, replies and every pair of near-duplicates, even where they form a chain. Then it joins each author's
/// posts, unless that would make a group with more than `largest` items by people.
SplitGroups groupForSplits(const Project& project, const std::vector<SplitItem>& items, std::size_t largest,
                           std::uint64_t seed, const Progress& progress);

} // namespace crivo
