#include "core/workflows/active_learning/score_intervals.h"

#include <algorithm>
#include <map>
#include <random>
#include <set>

#include <boost/random/gamma_distribution.hpp>

namespace crivo {
namespace {

constexpr std::size_t bootstrapDraws = 1000;
constexpr std::size_t drawsInATail = bootstrapDraws / 40;

/// What is true of an example, and what one or two models said.
struct Outcome {
    Choice truth;
    Choice after;
    std::optional<Choice> before;

    auto operator<=>(const Outcome&) const = default;
};

class WeightedF1 {
public:
    explicit WeightedF1(int labels) : hits_(labels), mentions_(labels) {}

    void add(const Choice& truth, const Choice& predicted, double weight) {
        for (const int label : truth)
            mentions_[label] += weight;
        for (const int label : predicted) {
            mentions_[label] += weight;
            hits_[label] += std::ranges::binary_search(truth, label) ? weight : 0;
        }
    }

    /// As ml::Metrics::macroF1. Zero if nothing was added.
    double macro() const {
        double sum = 0;
        int inUse = 0;
        for (std::size_t label = 0; label < hits_.size(); ++label) {
            sum += mentions_[label] > 0 ? 2 * hits_[label] / mentions_[label] : 0;
            inUse += mentions_[label] > 0 ? 1 : 0;
        }
        return sum / std::max(inUse, 1);
    }

private:
    std::vector<double> hits_;
    std::vector<double> mentions_;
};

/// The sorted draws, with `extra` as one more example.
std::vector<double> bootstrapScores(int labels, std::map<Outcome, int> outcomes, const Outcome& extra) {
    ++outcomes[extra];
    std::mt19937_64 random(1); // NOLINT(bugprone-random-generator-seed): the same labels, the same interval
    std::vector<double> scores(bootstrapDraws);
    for (double& score : scores) {
        WeightedF1 after(labels);
        WeightedF1 before(labels);
        for (const auto& [outcome, count] : outcomes) {
            const double weight = boost::random::gamma_distribution<>(count)(random);
            after.add(outcome.truth, outcome.after, weight);
            if (outcome.before)
                before.add(outcome.truth, *outcome.before, weight);
        }
        score = after.macro() - before.macro();
    }
    std::ranges::sort(scores);
    return scores;
}

/// An answer of the rarest label that the dataset has, and a mistake about it.
std::pair<Choice, Choice> rarestCase(const ml::Dataset& dataset, const ml::Metrics& metrics) {
    std::set<int> given;
    for (const ml::Example& example : dataset.examples)
        given.insert(example.choice.begin(), example.choice.end());
    if (given.empty())
        return {};
    const auto [rarest, commonest] =
        std::ranges::minmax(given, {}, [&](int label) { return metrics.labels[label].support; });
    return {{rarest}, dataset.kind == Kind::Multi || rarest == commonest ? Choice() : Choice{commonest}};
}

stats::Interval scoreInterval(const ml::Dataset& dataset, const ml::Predictions* before, const ml::Predictions& after,
                              std::span<const std::size_t> tested) {
    std::map<Outcome, int> outcomes;
    for (const std::size_t i : tested)
        ++outcomes[{dataset.examples[i].choice, after.choices[i],
                    before ? std::optional(before->choices[i]) : std::nullopt}];
    const ml::Metrics metrics = ml::evaluate(dataset, after, tested);
    const double estimate = metrics.macroF1 - (before ? ml::evaluate(dataset, *before, tested).macroF1 : 0);
    const auto [right, wrong] = rarestCase(dataset, metrics);
    const auto earlier = [&](const Choice& said) { return before ? std::optional(said) : std::nullopt; };
    const double low = bootstrapScores(dataset.labels, outcomes, {right, wrong, earlier(right)})[drawsInATail];
    const double high =
        bootstrapScores(dataset.labels, outcomes, {right, right, earlier(wrong)})[bootstrapDraws - 1 - drawsInATail];
    return {estimate, std::min(low, estimate), std::max(high, estimate)};
}

} // namespace

stats::Interval macroF1Interval(const ml::Dataset& dataset, const ml::Predictions& predictions,
                                std::span<const std::size_t> tested) {
    return scoreInterval(dataset, nullptr, predictions, tested);
}

stats::Interval macroF1Gain(const ml::Dataset& dataset, const ml::Predictions& before, const ml::Predictions& after,
                            std::span<const std::size_t> tested) {
    return scoreInterval(dataset, &before, after, tested);
}

} // namespace crivo
