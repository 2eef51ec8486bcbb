#include "core/workflows/estimates/score_intervals.h"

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

    /// How much the example speaks for `after`: -1, 0 or 1.
    int merit() const { return (after == truth ? 1 : 0) - (before == truth ? 1 : 0); }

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

/// The sorted draws. Each is the score on `posts` posts like the examples, but no fewer than those. If `posts` is zero,
/// it is the score in the long run.
std::vector<double> bootstrapScores(int labels, const std::map<Outcome, int>& outcomes, std::size_t posts) {
    std::mt19937_64 random(1); // NOLINT(bugprone-random-generator-seed): the same labels, the same interval
    const auto gamma = [&](double shape) { return boost::random::gamma_distribution<>(std::max(shape, 1e-3))(random); };
    double examples = 0;
    for (const auto& [outcome, count] : outcomes)
        examples += count;
    const double postsPerExample = std::max(1.0, static_cast<double>(posts) / examples);

    std::vector<double> scores(bootstrapDraws);
    for (double& score : scores) {
        WeightedF1 after(labels);
        WeightedF1 before(labels);
        for (const auto& [outcome, count] : outcomes) {
            const double weight = posts > 0 ? gamma(gamma(count) * postsPerExample) : gamma(count);
            after.add(outcome.truth, outcome.after, weight);
            if (outcome.before)
                before.add(outcome.truth, *outcome.before, weight);
        }
        score = after.macro() - before.macro();
    }
    std::ranges::sort(scores);
    return scores;
}

/// An answer of the rarest label that the training data has, and a mistake about it.
std::pair<Choice, Choice> rarestCase(const TestPosts& test, const ml::Metrics& metrics) {
    std::set<int> given;
    for (const ml::Example& example : std::span(test.dataset.examples).first(test.trained()))
        given.insert(example.choice.begin(), example.choice.end());
    if (given.empty())
        return {};
    const auto [rarest, commonest] =
        std::ranges::minmax(given, {}, [&](int label) { return metrics.labels[label].support; });
    return {{rarest}, test.dataset.kind == Kind::Multi || rarest == commonest ? Choice() : Choice{commonest}};
}

stats::Interval scoreInterval(const TestPosts& test, const ml::Predictions* before, const ml::Predictions& after) {
    const ml::Dataset& dataset = test.dataset;
    const ml::Positions& tested = test.tests.examples;
    const ml::Metrics metrics = ml::evaluate(dataset, after, tested);
    const double estimate = metrics.macroF1 - (before ? ml::evaluate(dataset, *before, tested).macroF1 : 0);
    const auto [rare, common] = rarestCase(test, metrics);
    const auto outcomeOf = [&](std::size_t i, const Choice& truth) {
        return Outcome{truth, after.choices[i], before ? std::optional(before->choices[i]) : std::nullopt};
    };

    std::map<Outcome, int> worst;
    for (const std::size_t i : tested)
        if (!test.undecided.contains(i))
            ++worst[outcomeOf(i, dataset.examples[i].choice)];
    std::map<Outcome, int> best = worst;
    for (const auto& [i, answers] : test.undecided) {
        std::vector<Outcome> possible;
        for (const Choice& truth : answers.empty() ? stats::Unit{rare, common, after.choices[i]} : answers)
            possible.push_back(outcomeOf(i, truth));
        ++worst[std::ranges::min(possible, {}, &Outcome::merit)];
        ++best[std::ranges::max(possible, {}, &Outcome::merit)];
    }
    ++worst[{rare, common, before ? std::optional(rare) : std::nullopt}];
    ++best[{rare, rare, before ? std::optional(common) : std::nullopt}];

    const double low = bootstrapScores(dataset.labels, worst, test.unlabelled)[drawsInATail];
    const double high = bootstrapScores(dataset.labels, best, test.unlabelled)[bootstrapDraws - 1 - drawsInATail];
    return {estimate, std::min(low, estimate), std::max(high, estimate)};
}

} // namespace

stats::Interval macroF1Interval(const TestPosts& test, const ml::Predictions& predictions) {
    return scoreInterval(test, nullptr, predictions);
}

stats::Interval macroF1Gain(const TestPosts& test, const ml::Predictions& before, const ml::Predictions& after) {
    return scoreInterval(test, &before, after);
}

} // namespace crivo
