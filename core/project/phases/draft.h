#pragma once

#include "core/project/phases/planning.h"
#include "core/sampling/phase_strategies.h"

namespace crivo {

/// A phase's posts, drawn but not yet given to anyone.
struct Draft {
    std::vector<sampling::Pick> audit;
    std::vector<sampling::Pick> picks;
    PhaseForecast forecast; ///< Less what depends on who gets the posts.
};

/// Takes the posts that the open phase still holds as free. `plan` must have its pool's terms filled in.
Draft draftPhase(const Project& project, const Outlook& outlook, const PhasePlan& plan, sampling::Random& random);

} // namespace crivo
