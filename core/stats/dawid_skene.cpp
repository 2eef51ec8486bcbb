#include "core/stats/dawid_skene.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace crivo::stats {
namespace {

constexpr double smallestCount = 1e-10; // Keeps logarithms finite.
constexpr double tolerance = 1e-9;
constexpr int mostRounds = 1000;

/// The posts that got exactly the same ratings. They share a posterior, so the fit takes them together.
struct Pattern {
    std::vector<std::size_t> rows;
    double count = 0;
    std::vector<double> posterior;
};

void findPosterior(std::span<const double> logPriors, std::span<const double> logErrors,
                   std::span<const std::size_t> rows, std::vector<double>& posterior) {
    posterior.assign(logPriors.begin(), logPriors.end());
    for (const std::size_t row : rows)
        for (std::size_t label = 0; label < posterior.size(); ++label)
            posterior[label] += logErrors[row + label];
    const double highest = std::ranges::max(posterior);
    double sum = 0;
    for (double& value : posterior)
        sum += value = std::exp(value - highest);
    for (double& value : posterior)
        value /= sum;
}

void estimatePriors(const std::vector<Pattern>& patterns, double posts, std::vector<double>& logPriors) {
    for (std::size_t label = 0; label < logPriors.size(); ++label) {
        double count = 0;
        for (const Pattern& pattern : patterns)
            count += pattern.count * pattern.posterior[label];
        logPriors[label] = std::log(std::max(smallestCount, count / posts));
    }
}

void estimateErrors(const std::vector<Pattern>& patterns, const std::map<Rating, std::size_t>& rows, std::size_t labels,
                    std::vector<double>& logErrors) {
    std::vector<double> counts(logErrors.size());
    for (const Pattern& pattern : patterns)
        for (const std::size_t row : pattern.rows)
            for (std::size_t label = 0; label < labels; ++label)
                counts[row + label] += pattern.count * pattern.posterior[label];

    for (auto first = rows.begin(); first != rows.end();) {
        const auto last = rows.lower_bound({first->first.rater, static_cast<int>(labels)});
        for (std::size_t label = 0; label < labels; ++label) {
            const auto countOf = [&](auto row) { return std::max(smallestCount, counts[row->second + label]); };
            double total = 0;
            for (auto row = first; row != last; ++row)
                total += countOf(row);
            for (auto row = first; row != last; ++row)
                logErrors[row->second + label] = std::log(countOf(row) / total);
        }
        first = last;
    }
}

} // namespace

DawidSkene::DawidSkene(const std::vector<Ratings>& posts, int labels) : logPriors_(labels) {
    std::map<Ratings, double> counts;
    for (Ratings ratings : posts) {
        std::ranges::sort(ratings);
        ++counts[std::move(ratings)];
    }
    std::vector<Pattern> patterns;
    for (const auto& [ratings, count] : counts) {
        Pattern& pattern = patterns.emplace_back(Pattern{.count = count, .posterior = std::vector<double>(labels)});
        for (const Rating& rating : ratings) {
            pattern.rows.push_back(rows_.try_emplace(rating, rows_.size() * labels).first->second);
            pattern.posterior[rating.label] += 1 / static_cast<double>(ratings.size());
        }
    }
    logErrors_.resize(rows_.size() * labels);

    std::vector<double> next;
    double moved = patterns.empty() ? 0 : 1;
    for (int round = 0; round < mostRounds && moved > tolerance; ++round) {
        estimatePriors(patterns, static_cast<double>(posts.size()), logPriors_);
        estimateErrors(patterns, rows_, labels, logErrors_);
        moved = 0;
        for (Pattern& pattern : patterns) {
            findPosterior(logPriors_, logErrors_, pattern.rows, next);
            for (int label = 0; label < labels; ++label)
                moved = std::max(moved, std::abs(next[label] - pattern.posterior[label]));
            pattern.posterior.swap(next);
        }
    }
}

std::vector<double> DawidSkene::posterior(const Ratings& ratings) const {
    std::vector<std::size_t> rows;
    for (const Rating& rating : ratings)
        if (const auto row = rows_.find(rating); row != rows_.end())
            rows.push_back(row->second);
    std::vector<double> probabilities;
    findPosterior(logPriors_, logErrors_, rows, probabilities);
    return probabilities;
}

std::optional<int> DawidSkene::likeliest(const Ratings& ratings) const {
    const std::vector<double> probabilities = posterior(ratings);
    const auto best = std::ranges::max_element(probabilities);
    const auto level = std::ranges::count_if(probabilities, [&](double other) { return other > *best - 1e-6; });
    return level == 1 ? std::optional(static_cast<int>(best - probabilities.begin())) : std::nullopt;
}

} // namespace crivo::stats
