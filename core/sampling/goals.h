#pragma once

#include <QString>
#include <span>
#include <string_view>
#include <vector>

#include "core/ml/filter/filter.h"

namespace crivo::sampling {

enum class Goal { Learn, Find, Audit };

/// How the queue serves a goal.
struct Strategy {
    Goal goal;
    std::string_view name;
    QString (*title)();
    QString (*description)();
    /// The scores that it ranks by, highest first. Null for a uniform draw.
    std::vector<float> ml::PoolScores::* priority;
    /// How much priority it gives up to avoid a post like one just served. Near-copies are always held back.
    float variety;
};

/// In the order of Goal.
std::span<const Strategy> strategies();
const Strategy& strategy(Goal goal);

} // namespace crivo::sampling
