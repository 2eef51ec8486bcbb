#include "core/stats/distance.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <utility>

namespace crivo::stats {
namespace {

double square(double x) {
    return x * x;
}

/// One minus the MASI distance (Passonneau 2006) between two different sets of these sizes.
double masiSimilarity(int a, int b, int shared) {
    const double thirds = shared == std::min(a, b) ? 2 : 1;
    return thirds * shared / (3 * (a + b - shared));
}

/// Krippendorff's ordinal distance counts the answers between two labels and half of those on each, which is the gap
/// between their mid-ranks.
std::vector<double> midRanks(const Tally& given) {
    std::vector<double> ranks(given.rbegin()->first.front() + 1);
    double below = 0;
    for (const auto& [answer, count] : given) {
        ranks[answer.front()] = below + count / 2.0;
        below += count;
    }
    return ranks;
}

// The next three give, for each distinct answer in order, the sum of its distances to all `total` answers.

std::vector<double> nominalSums(const Tally& given, double total) {
    std::vector<double> sums;
    for (const auto& [answer, count] : given)
        sums.push_back(total - count);
    return sums;
}

std::vector<double> scaleSums(const Tally& given, double total, const std::vector<double>& places) {
    // Measured from one of the answers, equal values have a spread of exactly zero, whatever the rounding.
    const double origin = places[given.begin()->first.front()];
    const auto place = [&](const Choice& answer) { return places[answer.front()] - origin; };

    double mean = 0;
    for (const auto& [answer, count] : given)
        mean += count * place(answer) / total;
    double spread = 0;
    for (const auto& [answer, count] : given)
        spread += count * square(place(answer) - mean);

    std::vector<double> sums;
    for (const auto& [answer, count] : given)
        sums.push_back(total * square(place(answer) - mean) + spread);
    return sums;
}

/// Dozens of labels make thousands of distinct sets, but most pairs of them are disjoint, and so at the nominal
/// distance. An index from each label to its sets finds the other pairs, whose similarity is then taken off.
std::vector<double> masiSums(const Tally& given, double total) {
    struct Set {
        int size;
        int count;
        int shared = 0; ///< Labels in common with the set in hand.
    };
    std::vector<double> sums = nominalSums(given, total);
    std::vector<Set> earlier;
    std::map<int, std::vector<int>> setsWith;
    std::vector<int> overlapping;
    for (const auto& [answer, count] : given) {
        const int self = static_cast<int>(earlier.size());
        const int size = static_cast<int>(answer.size());
        overlapping.clear();
        for (const int label : answer) {
            std::vector<int>& sets = setsWith[label];
            for (const int other : sets)
                if (earlier[other].shared++ == 0)
                    overlapping.push_back(other);
            sets.push_back(self);
        }
        double alike = 0;
        for (const int other : overlapping) {
            Set& set = earlier[other];
            const double similarity = masiSimilarity(size, set.size, std::exchange(set.shared, 0));
            alike += set.count * similarity;
            sums[other] -= count * similarity;
        }
        sums[self] -= alike;
        earlier.push_back({size, count});
    }
    return sums;
}

} // namespace

Distance::Distance(Kind kind, const Tally& given, const std::vector<double>& values) : kind_(kind) {
    const auto counts = std::views::values(given);
    const double total = std::accumulate(counts.begin(), counts.end(), 0.0);

    std::vector<double> sums;
    if (isScale(kind)) {
        places_ = kind == Kind::Ordinal ? midRanks(given) : values;
        sums = scaleSums(given, total, places_);
    } else {
        sums = kind == Kind::Multi ? masiSums(given, total) : nominalSums(given, total);
    }
    auto sum = sums.begin();
    for (const auto& [answer, count] : given)
        toAll_.emplace_hint(toAll_.end(), answer, *sum++ / total);
}

double Distance::between(const Choice& a, const Choice& b) const {
    if (a == b)
        return 0;
    if (isScale(kind_))
        return square(places_[a.front()] - places_[b.front()]);
    if (kind_ == Kind::Single)
        return 1;
    const auto shared = std::ranges::count_if(a, [&](int label) { return std::ranges::binary_search(b, label); });
    return 1 - masiSimilarity(static_cast<int>(a.size()), static_cast<int>(b.size()), static_cast<int>(shared));
}

} // namespace crivo::stats
