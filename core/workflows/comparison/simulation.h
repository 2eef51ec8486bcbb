#pragma once

#include "core/sampling/goals.h"
#include "core/stats/krippendorff.h"
#include "core/workflows/import/import.h"
#include "core/workflows/phases/phase.h"

namespace crivo {

struct SimulationOptions {
    ImportOptions import;         ///< Where the file's labels are.
    std::optional<Scheme> scheme; ///< If empty, the file's own labels make one.
    sampling::Goal goal = sampling::Goal::Learn;
    /// If set, the work goes in phases of this plan after a random one, and not through the queue of `goal`.
    std::optional<PhasePlan> phases;
    /// The method to use as the filter. One that runs in the trainer trains between batches.
    std::string model = "filter";
    bool deep = false;         ///< Run the deep loop between phases. A strategy that needs the ensemble always does.
    std::size_t budget = 1000; ///< Labels in all.
    std::size_t batch = 20;    ///< Labels between turns of the loop. In a campaign, that is a phase.
    double testShare = 0.25;
    std::uint64_t seed = 0;
};

/// The state after one batch, for the primary dimension.
struct SimulationStep {
    std::size_t labels = 0;
    std::size_t found = 0;                     ///< Posts with a target label among those labelled.
    std::optional<double> macroF1;             ///< On the test posts. Empty while there is no model.
    std::optional<stats::Interval> prevalence; ///< Of the target posts, as estimated after a phase.
};

struct Simulation {
    std::vector<SimulationStep> steps;
    double prevalence = 0; ///< The true share of target posts in the pool.
};

/// Replays a labelled corpus through the real queue, phases and models, in a temporary project, with the file's gold
/// as the annotator. A share of the posts is held out for testing, and duplicates and threads stay on one side.
Simulation simulate(const QString& path, const SimulationOptions& options, const Progress& progress = unwatched);

/// With the columns `labels`, `found`, `macro_f1`, `prevalence`, `low` and `high`.
void writeCurve(const std::vector<SimulationStep>& steps, const QString& path);

} // namespace crivo
