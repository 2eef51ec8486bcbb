#include "core/stats/bootstrap.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <random>
#include <utility>
#include <vector>

namespace crivo::stats {
namespace {

constexpr int draws = 1000;
constexpr int drawsInEachTail = 25;

/// The C++ standard fixes the output of its engines but not of its distributions. This class has its own, so that a
/// published interval comes out the same on a reviewer's machine.
class Random {
public:
    explicit Random(std::uint64_t seed) : engine_(seed) {}

    /// By the method of Marsaglia and Tsang (2000).
    double gamma(double shape) {
        if (shape == 1)
            return -std::log(uniform());
        const double boost = shape < 1 ? std::pow(uniform(), 1 / shape) : 1;
        const double d = (shape < 1 ? shape + 1 : shape) - 1.0 / 3;
        while (true) {
            const double x = normal();
            const double root = 1 + x / std::sqrt(9 * d);
            if (root <= 0)
                continue;
            const double v = root * root * root;
            const double u = uniform();
            if (u < 1 - 0.0331 * x * x * x * x || std::log(u) < x * x / 2 + d * (1 - v + std::log(v)))
                return boost * d * v;
        }
    }

private:
    /// Strictly between 0 and 1.
    double uniform() { return (static_cast<double>(engine_() >> 12) + 0.5) * 0x1p-52; }

    double normal() {
        const double radius = std::sqrt(-2 * std::log(uniform()));
        return radius * std::cos(2 * std::numbers::pi * uniform());
    }

    std::mt19937_64 engine_;
};

/// The weighted mean of a function of the terms.
double mean(std::span<const RatioTerm> terms, auto function) {
    double sum = 0;
    double count = 0;
    for (const RatioTerm& term : terms) {
        sum += term.count * function(term);
        count += term.count;
    }
    return sum / count;
}

/// Merges terms that are nearly alike into their mean, which leaves a few hundred at most.
///
/// The weights of k units add up to one gamma variate of shape k, so merging equal terms changes nothing. The ratio
/// varies with the terms' residuals, and a grid of an eighth of their deviation loses about a thousandth of their
/// variance. The denominators matter to second order only, so their grid is coarse.
std::vector<RatioTerm> pooled(std::span<const RatioTerm> terms) {
    const double denominator = mean(terms, [](const RatioTerm& term) { return term.denominator; });
    const double ratio = mean(terms, [](const RatioTerm& term) { return term.numerator; }) / denominator;
    const auto residual = [&](const RatioTerm& term) { return term.numerator - ratio * term.denominator; };
    const double deviation = std::sqrt(mean(terms, [&](const RatioTerm& term) { return std::pow(residual(term), 2); }));

    std::map<std::pair<long, long>, RatioTerm> cells;
    for (const RatioTerm& term : terms) {
        const std::pair key{deviation > 0 ? std::lround(8 * residual(term) / deviation) : 0,
                            std::lround(2 * term.denominator / denominator)};
        RatioTerm& cell = cells.try_emplace(key, RatioTerm{.count = 0}).first->second;
        cell.count += term.count;
        cell.numerator += (term.numerator - cell.numerator) * term.count / cell.count;
        cell.denominator += (term.denominator - cell.denominator) * term.count / cell.count;
    }
    std::vector<RatioTerm> merged;
    merged.reserve(cells.size());
    for (const auto& [key, cell] : cells)
        merged.push_back(cell);
    return merged;
}

} // namespace

Bounds bootstrapRatio(std::span<const RatioTerm> terms, std::uint64_t seed) {
    const std::vector<RatioTerm> cells = pooled(terms);
    Random random(seed);
    std::vector<double> ratios(draws);
    for (double& ratio : ratios) {
        double numerator = 0;
        double denominator = 0;
        for (const RatioTerm& cell : cells) {
            const double weight = random.gamma(cell.count);
            numerator += weight * cell.numerator;
            denominator += weight * cell.denominator;
        }
        ratio = numerator / denominator;
    }
    std::ranges::sort(ratios);
    return {ratios[drawsInEachTail - 1], ratios[draws - drawsInEachTail]};
}

} // namespace crivo::stats
