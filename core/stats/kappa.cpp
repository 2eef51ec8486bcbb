#include "core/stats/kappa.h"

#include <algorithm>
#include <cmath>

namespace crivo::stats {
namespace {

using Shares = std::map<Choice, double>;

/// How far two answers agree, from 0 to 1.
class Credit {
public:
    Credit(Kind kind, const std::vector<double>& values)
        : values_(values), range_(isScale(kind) ? std::ranges::max(values) - std::ranges::min(values) : 0) {}

    double between(const Choice& a, const Choice& b) const {
        if (range_ == 0)
            return a == b ? 1 : 0;
        return 1 - std::pow((values_[a.front()] - values_[b.front()]) / range_, 2);
    }

    /// For two answers drawn independently.
    double byChance(const Shares& first, const Shares& second) const {
        double sum = 0;
        for (const auto& [a, share] : first) {
            // There can be many distinct sets. Except on a scale, only an equal answer earns credit, so look up just
            // that.
            const auto [begin, end] = range_ == 0 ? second.equal_range(a) : std::pair(second.begin(), second.end());
            for (auto b = begin; b != end; ++b)
                sum += share * b->second * between(a, b->first);
        }
        return sum;
    }

private:
    const std::vector<double>& values_;
    double range_;
};

std::optional<double> beyondChance(double observed, double chance) {
    return chance < 1 - 1e-12 ? std::optional((observed - chance) / (1 - chance)) : std::nullopt;
}

double countPairable(const Patterns& patterns) {
    double units = 0;
    for (const auto& [unit, count] : patterns)
        units += unit.size() >= 2 ? count : 0;
    return units;
}

/// Gwet's chance agreement, which grows with how evenly the answers are spread over the labels.
double gwetChance(const Shares& shares, const Credit& credit, int labels) {
    double credits = 0;
    for (int a = 0; a < labels; ++a)
        for (int b = 0; b < labels; ++b)
            credits += credit.between({a}, {b});
    double spread = 0;
    for (const auto& [answer, share] : shares)
        spread += share * (1 - share);
    return credits * spread / (labels * (labels - 1));
}

} // namespace

Coefficients coefficients(const Patterns& patterns, Kind kind, const std::vector<double>& values) {
    const double units = countPairable(patterns);
    if (units == 0)
        return {};
    const Credit credit(kind, values);
    Shares shares;
    double equal = 0;
    double observed = 0;
    for (const auto& [unit, count] : patterns) {
        const auto size = static_cast<double>(unit.size());
        for (auto a = unit.begin(); size >= 2 && a != unit.end(); ++a) {
            shares[*a] += count / units / size;
            const double ofPair = 2 * count / units / (size * (size - 1));
            for (auto b = unit.begin(); b != a; ++b) {
                equal += *a == *b ? ofPair : 0;
                observed += ofPair * credit.between(*a, *b);
            }
        }
    }
    Coefficients result{equal, beyondChance(observed, credit.byChance(shares, shares))};
    if (kind != Kind::Multi && values.size() > 1)
        result.gwet = beyondChance(observed, gwetChance(shares, credit, static_cast<int>(values.size())));
    return result;
}

std::optional<double> cohenKappa(const Patterns& pairs, Kind kind, const std::vector<double>& values) {
    const double units = countPairable(pairs);
    if (units == 0)
        return std::nullopt;
    const Credit credit(kind, values);
    Shares first;
    Shares second;
    double observed = 0;
    for (const auto& [pair, count] : pairs) {
        first[pair.front()] += count / units;
        second[pair.back()] += count / units;
        observed += count / units * credit.between(pair.front(), pair.back());
    }
    return beyondChance(observed, credit.byChance(first, second));
}

} // namespace crivo::stats
