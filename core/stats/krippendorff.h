#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "core/base/choice.h"

namespace crivo::stats {

/// The answers that different people gave to one post. Missing answers are simply left out.
using Unit = std::vector<Choice>;

/// How many units have each list of answers. Most lists are common, so this is far smaller than the units themselves.
using Patterns = std::map<Unit, int>;

struct Interval {
    double estimate = 0;
    double low = 0;
    double high = 0;
};

struct Alpha {
    std::optional<Interval> value; ///< With a 95% interval. Undefined with no units, or no variation among them.
    int units = 0;                 ///< The posts with two or more answers. Only they count.
};

/// Krippendorff's alpha: nominal for Kind::Single, MASI for Kind::Multi, ordinal or interval for the scales.
/// `values` has a number for each label, which only Kind::Interval reads.
///
/// The interval is a Bayesian bootstrap over units with a weak prior, so that it stays wide when few units are in
/// perfect agreement. It always contains the estimate, and the same units and seed give the same interval.
Alpha krippendorffAlpha(const std::vector<Unit>& units, Kind kind, const std::vector<double>& values,
                        std::uint64_t seed = 0);

/// Like krippendorffAlpha(), from counts of answer patterns. A count may be zero.
Alpha alphaOfPatterns(const Patterns& patterns, Kind kind, const std::vector<double>& values, std::uint64_t seed = 0);

} // namespace crivo::stats
