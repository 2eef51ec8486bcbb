#pragma once

#include <map>
#include <vector>

#include "core/base/choice.h"

namespace crivo::stats {

/// How often each distinct answer was given.
using MemberCounts = std::map<Choice, int>;

/// How far apart two answers are, by Krippendorff's difference function for a kind of question: 0 or 1 for
/// Kind::Single, MASI for Kind::Multi, and the squared gap between mid-ranks or between values for the scales.
class Distance {
public:
    /// `given` holds all the answers that will be compared, and is not empty. Only Kind::Interval reads `values`.
    Distance(Kind kind, const MemberCounts& given, const std::vector<double>& values);

    double between(const Choice& a, const Choice& b) const;

    /// The mean distance from one of the given answers to all of them, itself included.
    double toAll(const Choice& answer) const { return toAll_.at(answer); }

private:
    Kind kind_;
    std::vector<double> places_; ///< The position of each label on the scale.
    std::map<Choice, double> toAll_;
};

} // namespace crivo::stats
