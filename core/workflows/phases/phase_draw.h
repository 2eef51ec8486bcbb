#pragma once

#include "core/sampling/phase_strategies.h"
#include "core/workflows/phases/planning.h"

namespace crivo {

/// A phase's posts, drawn but not yet given to anyone.
struct PhaseDraw {
    std::vector<sampling::Pick> audit;
    std::vector<sampling::Pick> picks;
    PhaseForecast forecast; ///< Without the fields that depend on who gets the posts.
};

/// Draws a phase's posts. Those that the open phase still holds count as free. The terms of `plan.pool` must be filled
/// in.
PhaseDraw drawPhase(const Project& project, const ModelSnapshot& snapshot, const PhasePlan& plan,
                    sampling::Random& random);

} // namespace crivo
