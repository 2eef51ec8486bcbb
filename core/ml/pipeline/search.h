#pragma once

#include "core/ml/models/registry.h"

namespace crivo::ml {

/// How hyperparameters are chosen inside a training fold.
struct SearchOptions {
    enum class Kind { Grid, Bayes };

    Kind kind = Kind::Grid;
    double seconds = 10; ///< Under Bayes: the processor time, in each fold, after which no more values are tried.

    void transfer(Archive& archive) { archive(kind, seconds); }
};

/// Every combination of the parameters' grids, with the last changing fastest.
std::vector<Hyperparameters> gridOf(std::span<const ParameterRange> parameters);

/// Bayesian optimisation (Snoek, Larochelle and Adams, 2012): a Gaussian process with a Matérn kernel models the score,
/// and the next values are those with the highest expected improvement.
class BayesianSearch {
public:
    BayesianSearch(std::vector<ParameterRange> parameters, std::uint64_t seed);

    /// The first is the middle of the grid. Nothing once it has tried a hundred, or all that there are.
    std::optional<Hyperparameters> propose();

    /// The score of the last proposal. Higher is better.
    void observe(double score) { scores_.push_back(score); }

private:
    using Point = std::vector<double>; ///< From 0 to 1 for each parameter.

    Hyperparameters valuesAt(const Point& point) const;
    std::vector<double> expectedImprovement(const std::vector<Point>& candidates) const;

    std::vector<ParameterRange> parameters_;
    Random random_;
    std::vector<Point> points_;
    std::vector<Hyperparameters> tried_;
    std::vector<double> scores_;
};

} // namespace crivo::ml
