#pragma once

#include <QString>
#include <span>
#include <string_view>
#include <vector>

#include "core/ml/filter/filter.h"

namespace crivo::sampling {

enum class Goal { Learn, Find, Audit };

/// The active learning query strategy for one goal, such as uncertainty sampling.
struct Strategy {
    Goal goal;
    std::string_view name;
    QString (*title)();
    QString (*description)();
    /// The scores that posts are ranked by, highest first. Null for uniform random sampling.
    std::vector<float> ml::PoolScores::* priority;
    /// The weight of diversity: the penalty for similarity to a recent post. Near-duplicates are always held back.
    float variety;
};

/// In the order of Goal.
std::span<const Strategy> strategies();
const Strategy& strategy(Goal goal);

} // namespace crivo::sampling
