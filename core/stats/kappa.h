#pragma once

#include "core/stats/krippendorff.h"

/// The coefficients that papers report beside alpha. Each is undefined with no units, or if chance alone gives full
/// agreement. `values` has a number for each label. On a scale, near misses earn credit by quadratic weights, and under
/// Kind::Multi only equal sets agree.
namespace crivo::stats {

struct Coefficients {
    std::optional<double> raw; ///< The mean share of a unit's pairs that are exactly equal, on a scale too.
    std::optional<double> fleiss;
    std::optional<double> gwet; ///< AC1, or AC2 on a scale. Undefined under Kind::Multi, which has no list of answers.
};

/// Uses Gwet's (2008) generalisation to missing answers. As for alpha, only units with two answers or more count.
Coefficients coefficients(const Patterns& patterns, Kind kind, const std::vector<double>& values);

/// Each unit holds one person's answer and then the other's.
std::optional<double> cohenKappa(const Patterns& pairs, Kind kind, const std::vector<double>& values);

} // namespace crivo::stats
