#pragma once

#include <cstdint>
#include <span>

namespace crivo::stats {

/// What each of `count` identical units adds to the two sums of a ratio.
struct RatioTerm {
    double numerator = 0;
    double denominator = 0;
    double count = 1; ///< Positive, and not always whole: a prior may be worth half a unit.
};

struct Bounds {
    double low = 0;
    double high = 0;
};

/// The central 95% of 1,000 Bayesian-bootstrap draws (Rubin 1981) of the ratio of the two sums. No denominator may be
/// negative, and one at least is positive.
///
/// A draw gives every unit a random positive weight, so unlike a resample it never loses a rare class altogether. Its
/// cost does not grow with the number of units, and the draws do not depend on the standard library in use.
Bounds bootstrapRatio(std::span<const RatioTerm> terms, std::uint64_t seed);

} // namespace crivo::stats
