#pragma once

#include "core/project/import.h"
#include "core/sampling/goals.h"

namespace crivo {

struct SimulationOptions {
    ImportOptions import;         ///< Where the file's labels are.
    std::optional<Scheme> scheme; ///< If empty, the file's own labels make one.
    sampling::Goal goal = sampling::Goal::Learn;
    std::size_t budget = 1000; ///< Labels in all.
    std::size_t batch = 20;    ///< Labels between turns of the loop.
    double testShare = 0.25;
    std::uint64_t seed = 0;
};

/// The state after one batch, for the leading dimension.
struct SimulationStep {
    std::size_t labels = 0;
    std::size_t found = 0;         ///< Posts with a sought label among those labelled.
    std::optional<double> macroF1; ///< On the test posts. Empty while there is no model.
};

/// Replays a labelled corpus through the real queue and learner, in a temporary project, with the file's gold as the
/// annotator. A share of the posts is held out for testing, and copies of a text stay on one side.
std::vector<SimulationStep> simulate(const QString& path, const SimulationOptions& options,
                                     const Progress& progress = unwatched);

/// With the columns `labels`, `found` and `macro_f1`.
void writeCurve(const std::vector<SimulationStep>& steps, const QString& path);

} // namespace crivo
