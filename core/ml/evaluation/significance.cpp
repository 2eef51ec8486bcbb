#include "core/ml/evaluation/significance.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/gamma.hpp>

namespace crivo::ml {
namespace {

std::vector<double> differences(std::span<const double> a, std::span<const double> b) {
    std::vector<double> each(a.size());
    std::ranges::transform(a, b, each.begin(), std::minus());
    return each;
}

/// The chance that the ranks which get a plus at the toss of a coin add up to `sum` or less.
double chanceOfAtMost(std::span<const double> ranks, double sum) {
    std::vector<double> chances(std::lround(2 * sum) + 1); // By twice the sum, since ranks can be halves.
    chances[0] = 1;
    for (const double each : ranks)
        for (long total = std::ssize(chances) - 1, step = std::lround(2 * each); total >= 0; --total)
            chances[total] = (chances[total] + (total >= step ? chances[total - step] : 0)) / 2;
    return std::reduce(chances.begin(), chances.end());
}

} // namespace

double mean(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
}

double deviation(std::span<const double> values) {
    const double centre = mean(values);
    double squares = 0;
    for (const double value : values)
        squares += (value - centre) * (value - centre);
    return values.size() < 2 ? 0 : std::sqrt(squares / double(values.size() - 1));
}

Ranking rank(std::span<const double> values) {
    std::vector<std::size_t> order(values.size());
    std::ranges::iota(order, 0);
    std::ranges::sort(order, {}, [&](std::size_t i) { return values[i]; });
    Ranking ranking{std::vector<double>(values.size())};
    for (std::size_t first = 0, end = 1; first < order.size(); first = end++) {
        while (end < order.size() && values[order[end]] == values[order[first]])
            ++end;
        for (std::size_t i = first; i < end; ++i)
            ranking.ranks[order[i]] = double(first + end + 1) / 2;
        ranking.ties += std::pow(end - first, 3) - double(end - first);
    }
    return ranking;
}

TestResult friedman(const std::vector<std::vector<double>>& scoresByMethod) {
    const auto k = static_cast<double>(scoresByMethod.size());
    const auto n = static_cast<double>(scoresByMethod.front().size());
    std::vector<double> sums(scoresByMethod.size());
    std::vector<double> scores(scoresByMethod.size());
    double ties = 0;
    for (std::size_t fold = 0; fold < scoresByMethod.front().size(); ++fold) {
        std::ranges::transform(scoresByMethod, scores.begin(), [&](const auto& method) { return method[fold]; });
        const Ranking ranking = rank(scores);
        std::ranges::transform(sums, ranking.ranks, sums.begin(), std::plus());
        ties += ranking.ties;
    }
    const double untied = 1 - ties / (n * k * (k * k - 1));
    if (untied <= 0)
        return {};
    const double squares = std::inner_product(sums.begin(), sums.end(), sums.begin(), 0.0);
    const double statistic = std::max(0.0, (12 * squares / (n * k * (k + 1)) - 3 * n * (k + 1)) / untied);
    return {statistic, boost::math::gamma_q((k - 1) / 2, statistic / 2)};
}

TestResult wilcoxon(std::span<const double> a, std::span<const double> b) {
    std::vector<double> gaps = differences(a, b);
    std::erase(gaps, 0.0);
    if (gaps.empty())
        return {};
    std::vector<double> sizes(gaps.size());
    std::ranges::transform(gaps, sizes.begin(), [](double gap) { return std::abs(gap); });
    const auto [ranks, ties] = rank(sizes);

    const auto n = static_cast<double>(gaps.size());
    double plus = 0;
    for (std::size_t i = 0; i < gaps.size(); ++i)
        plus += gaps[i] > 0 ? ranks[i] : 0;
    const double statistic = std::min(plus, n * (n + 1) / 2 - plus);
    if (a.size() <= (ties > 0 || gaps.size() < a.size() ? 13U : 50U))
        return {statistic, std::min(1.0, 2 * chanceOfAtMost(ranks, statistic))};
    const double z = (n * (n + 1) / 4 - statistic) / std::sqrt((n * (n + 1) * (2 * n + 1) - ties / 2) / 24);
    return {statistic, std::erfc(z / std::numbers::sqrt2)};
}

TestResult nadeauBengio(std::span<const double> a, std::span<const double> b, double testToTraining) {
    const std::vector<double> gaps = differences(a, b);
    const auto n = static_cast<double>(gaps.size());
    const double error = deviation(gaps) * std::sqrt(1 / n + testToTraining);
    if (error < 1e-12)
        return {0, std::abs(mean(gaps)) < 1e-12 ? 1.0 : 0.0};
    const double t = mean(gaps) / error;
    return {t, boost::math::ibeta((n - 1) / 2, 0.5, (n - 1) / (n - 1 + t * t))};
}

int foldsNeeded(std::size_t pairs, double level) {
    // The most that n folds can show is one method winning all, which has the chance 2 / 2ⁿ.
    return static_cast<int>(std::floor(std::log2(2 * double(pairs) / level))) + 1;
}

} // namespace crivo::ml
