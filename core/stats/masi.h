#pragma once

#include <map>
#include <vector>

#include "core/base/choice.h"

namespace crivo::stats {

/// The MASI distance between two sets of labels: 1 − Jaccard × M, where M is 1 for equal sets, 2/3 for a subset and
/// 1/3 for any other overlap. Two empty sets are equal.
double masiDistance(const Choice& a, const Choice& b);

/// For each distinct set in order, the exact sum of its distances to all the sets, each counted as often as it was
/// given. The time is near linear while two sets share less than one label on average, and quadratic at worst.
std::vector<double> masiSums(const std::map<Choice, int>& given);

} // namespace crivo::stats
