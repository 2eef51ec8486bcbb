#include "core/stats/distance.h"

#include <numeric>
#include <ranges>

#include "core/stats/masi.h"

namespace crivo::stats {
namespace {

double square(double x) {
    return x * x;
}

/// Krippendorff's ordinal distance counts the answers between two labels and half of those on each, which is the gap
/// between their mid-ranks.
std::vector<double> midRanks(const MemberCounts& given) {
    std::vector<double> ranks(given.rbegin()->first.front() + 1);
    double below = 0;
    for (const auto& [answer, count] : given) {
        ranks[answer.front()] = below + count / 2.0;
        below += count;
    }
    return ranks;
}

// The next two give, for each distinct answer in order, the sum of its distances to all `total` answers.

std::vector<double> nominalSums(const MemberCounts& given, double total) {
    std::vector<double> sums;
    for (const auto& [answer, count] : given)
        sums.push_back(total - count);
    return sums;
}

std::vector<double> scaleSums(const MemberCounts& given, double total, const std::vector<double>& places) {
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

} // namespace

Distance::Distance(Kind kind, const MemberCounts& given, const std::vector<double>& values) : kind_(kind) {
    const auto counts = std::views::values(given);
    const double total = std::accumulate(counts.begin(), counts.end(), 0.0);

    std::vector<double> sums;
    if (isScale(kind)) {
        places_ = kind == Kind::Ordinal ? midRanks(given) : values;
        sums = scaleSums(given, total, places_);
    } else {
        sums = kind == Kind::Multi ? masiSums(given) : nominalSums(given, total);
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
    return kind_ == Kind::Multi ? masiDistance(a, b) : 1;
}

} // namespace crivo::stats
