#pragma once

namespace crivo::stats {

/// Clopper and Pearson's bounds on a rate, from `hits` in `trials`. Each is wrong with probability `risk` at most.
double rateAtMost(double hits, double trials, double risk);
double rateAtLeast(double hits, double trials, double risk);

/// A quantile of the beta distribution that has this mean and variance.
double betaQuantile(double mean, double variance, double probability);

} // namespace crivo::stats
