#include "core/stats/band.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>
#include <span>

namespace crivo::stats {
namespace {

constexpr std::size_t exactCounts = 300;
constexpr double negligible = 1e-14;

/// How many standard deviations wider the band is at this number of faults than within its focus.
double outOfFocus(double faults, double focus) {
    const double doublings = std::max(std::log2(faults / focus), std::log2(focus / 3 / faults));
    return doublings > 0 ? std::min(1.5, 0.5 + 0.35 * doublings) : 0;
}

/// The probability of each number of hits, until it is negligible.
std::vector<double> binomial(double trials, double chance) {
    std::vector<double> terms{std::exp(trials * std::log1p(-chance))};
    while (true) {
        const auto hits = static_cast<double>(terms.size());
        if (hits > trials || (hits >= trials * chance + 1 && terms.back() <= negligible))
            return terms;
        terms.push_back(terms.back() * (trials - hits + 1) / hits * chance / (1 - chance));
    }
}

/// The probability that, for some k, the first `trials[k]` trials have k hits or fewer.
double crossing(std::span<const double> trials, double chance) {
    std::vector<double> alive(trials.size()); // Indexed by the hits so far. Paths with more never cross.
    alive[0] = 1;
    std::size_t end = 1; // The end of the entries that are not negligible.
    double crossed = 0;
    for (std::size_t k = 0; k < trials.size(); ++k) {
        const double more = trials[k] - (k == 0 ? 0 : trials[k - 1]);
        const std::vector<double> step = binomial(more, chance);
        end = std::min(alive.size(), end + step.size() - 1);
        for (std::size_t hits = end; hits-- > k;) {
            double reached = 0;
            for (std::size_t added = 0; added < step.size() && added <= hits - k; ++added)
                reached += alive[hits - added] * step[added];
            alive[hits] = reached;
        }
        crossed += alive[k];
        while (end > k + 1 && alive[end - 1] < negligible)
            alive[--end] = 0;
    }
    return crossed;
}

} // namespace

// The square root of a count has about the same spread at any size, so the band is a constant width on that scale.
FaultBand::FaultBand(Design design, double focus, double most, double risk) {
    const double chance = std::min(design.chance, 0.5);
    const auto meanAt = [&](std::size_t met, double deviations) {
        return std::pow(std::sqrt(static_cast<double>(met) + 1) + deviations * std::sqrt(1 - chance) / 2, 2);
    };
    constexpr double usualWidth = 2.4;
    std::vector<double> extra;
    do {
        extra.push_back(outOfFocus(meanAt(extra.size(), usualWidth) / design.exposure, focus));
    } while (extra.size() < exactCounts && meanAt(extra.size(), usualWidth - 1) / design.exposure <= most);
    if (extra.size() == exactCounts) {
        const double ofLines = risk * (focus * design.exposure > 2 * exactCounts ? 0.7 : 0.05);
        addLines({design.exposure, chance}, ofLines);
        risk -= ofLines;
    }

    std::vector<double> trials(extra.size());
    const auto widen = [&](double deviations) {
        for (std::size_t met = trials.size(); met-- > 0;) {
            const double own = std::ceil(meanAt(met, deviations + extra[met]) / chance);
            trials[met] = met + 1 < trials.size() ? std::min(own, trials[met + 1]) : own;
        }
        return crossing(trials, chance);
    };
    double narrow = 0;
    double wide = 16;
    while (wide - narrow > 0.01)
        (widen((narrow + wide) / 2) > risk ? narrow : wide) = (narrow + wide) / 2;
    widen(wide);
    for (const double count : trials)
        bounds_.push_back(count * chance / design.exposure);
}

// For any rate, exp(faults × perFault - rate × met) is a martingale along the list, so it reaches 1 / risk with
// probability `risk` at most. Each line's rate is the best one for its own number of faults found.
void FaultBand::addLines(Design design, double risk) {
    constexpr std::array tangents{500.0, 2000.0, 8000.0};
    const double level = std::log(tangents.size() / risk);
    for (const double met : tangents) {
        const double rate = std::sqrt(2 * level / met);
        const double perFault = -design.exposure / design.chance * std::log1p(design.chance * std::expm1(-rate));
        lines_.push_back({level / perFault, rate / perFault});
    }
}

double FaultBand::atMost(double met) const {
    const auto place = static_cast<std::size_t>(std::lround(met));
    double bound = place < bounds_.size() ? bounds_[place] : std::numeric_limits<double>::infinity();
    for (const Line& line : lines_)
        bound = std::min(bound, line.intercept + line.slope * met);
    return bound;
}

} // namespace crivo::stats
