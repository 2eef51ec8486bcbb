#pragma once

#include <array>

#include "core/workflows/active_learning/model_snapshot.h"
#include "core/workflows/phases/phase.h"

namespace crivo {

/// What a plan would come to if it were started now.
struct PhaseForecast {
    struct Stratum {
        std::string name;
        std::size_t available = 0; ///< To the strategy.
        std::size_t drawn = 0;
        std::array<std::size_t, 40> histogram{}; ///< Of the available posts' scores. Zeros without a model.
        float threshold = 0;                     ///< For the high and low split.
    };
    struct Load {
        MemberId annotator{};
        std::size_t posts = 0;
        double hours = 0; ///< At the person's recent pace, or at 20 seconds a post until they have one.
    };

    std::size_t pool = 0; ///< Its free posts.
    std::size_t audit = 0;
    std::size_t shared = 0;
    std::optional<double> expected; ///< Target posts, by the filter,
    std::optional<double> atRandom; ///< and those in a random draw of the same size.
    std::vector<Stratum> strata;
    std::vector<Load> loads;

    double hours() const;
    QString postsInWords() const;
    QString yieldInWords() const;
};

/// The next step of the campaign: like the last phase, but with the filter's help once there is one.
PhasePlan proposePhase(const Project& project, const ModelSnapshot* snapshot);

/// A phase that is all a uniform draw from every post.
PhasePlan proposeAudit(const Project& project);

/// None for one person, and otherwise as in the last phase that had several, or else a tenth.
double proposedOverlap(const Project& project, std::size_t annotators);

/// Changes nothing. For an impossible plan it throws an Error that says what to change, as startPhase() does.
PhaseForecast forecastPhase(const Project& project, const ModelSnapshot& snapshot, const PhasePlan& plan);

/// Closes the open phase, draws the next and gives out its posts, all in one transaction.
PhaseForecast startPhase(Project& project, const ModelSnapshot& snapshot, MemberId lead, const PhasePlan& plan,
                         std::uint64_t seed);

} // namespace crivo
