#pragma once

#include <span>
#include <vector>

// Tests of whether methods differ, from their scores on the same folds. All are two-sided.

namespace crivo::ml {

struct TestResult {
    double statistic = 0;
    double p = 1;
};

struct Ranking {
    std::vector<double> ranks; ///< From 1. Equal values share the mean of their ranks.
    double ties = 0;           ///< The sum of t³ − t over the runs of t equal values.
};
Ranking rank(std::span<const double> values);

/// Friedman's chi-squared test, corrected for ties, of three or more methods.
TestResult friedman(const std::vector<std::vector<double>>& scoresByMethod);

/// Wilcoxon's signed-rank test, which drops differences of zero. As in SciPy, it is exact for up to 50 folds, or 13 if
/// there are ties or zeros, and otherwise uses the normal approximation.
TestResult wilcoxon(std::span<const double> a, std::span<const double> b);

/// The paired t-test with the variance that Nadeau and Bengio (2003) allow for training sets that overlap.
TestResult nadeauBengio(std::span<const double> a, std::span<const double> b, double testToTraining);

/// The fewest folds at which Wilcoxon's test can reach `level` after a Bonferroni correction for so many pairs.
int foldsNeeded(std::size_t pairs, double level);

double mean(std::span<const double> values);

/// Of a sample. Zero for a single value.
double deviation(std::span<const double> values);

} // namespace crivo::ml
