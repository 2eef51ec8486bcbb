#pragma once

#include "core/sampling/phase_strategies.h"
#include "core/workflows/phases/planning.h"

namespace crivo {

/// A phase's posts, drawn but not yet given to anyone.
struct PhaseDraw {
    std::vector<sampling::Pick> audit;
    std::vector<sampling::Pick> picks;
    PhaseForecast forecast; ///< Less what depends on who gets the posts.
};

/// Takes the posts that the open phase still holds as free. `plan` must have its pool's terms filled in.
PhaseDraw drawPhase(const Project& project, const ModelSnapshot& snapshot, const PhasePlan& plan,
                    sampling::Random& random);

} // namespace crivo
