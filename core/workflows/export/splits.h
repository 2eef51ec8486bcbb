#pragma once

#include <QStringList>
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

struct Splits {
    std::vector<std::optional<std::size_t>> parts; ///< Each item's index in `splitNames`, unless it is left out.
    bool fairTest = false;                         ///< Whether the test split is a random sample with blind answers.
    QStringList notes; ///< How the test posts were chosen, what was left out, and what could not stay together.
};

/// Thrown when a split whose share is not zero would be empty.
class EmptySplit : public Error {
public:
    using Error::Error;
};

/// Posts of one thread, replies to one post and near-duplicates stay together, and so do an author's posts if they are
/// few enough. A machine-labelled item goes into the first split, or into none if its group is in another.
///
/// The test split takes only posts that Purpose::ModelScores allows, so it may be smaller than its share, and the other
/// posts of their groups are left out. With too few such posts it takes any, and the notes say so.
///
/// The same posts and seed give the same splits. Throws EmptySplit.
Splits split(const Project& project, const std::vector<SplitItem>& items, const SplitOptions& options,
             const Progress& progress = unwatched);

} // namespace crivo
