#pragma once

#include <array>

#include "core/base/progress.h"
#include "core/project/project.h"

namespace crivo {

inline constexpr std::array splitNames{"train", "validation", "test"};

struct SplitOptions {
    std::array<double, splitNames.size()> shares{80, 10, 10}; ///< Only their proportions matter.
    std::uint64_t seed = 0;
};

struct SplitItem {
    PostKey post{};
    Choice stratum;         ///< Each stratum is split in proportion, as far as the groups allow.
    bool byMachine = false; ///< A machine label: it may be used for training, but not for evaluation.
};

/// Returns each item's index in `splitNames`. Posts of one thread, replies to one post and near-duplicates stay
/// together. A machine-labelled item goes into the first split, or into none if its group is in another.
///
/// The same posts and seed give the same splits. Throws if a split whose share is not zero would be empty.
std::vector<std::optional<std::size_t>> split(const Project& project, const std::vector<SplitItem>& items,
                                              const SplitOptions& options, const Progress& progress = unwatched);

} // namespace crivo
