#include "core/ml/pipeline/search.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <Eigen/Cholesky>

#include "core/ml/evaluation/significance.h"

namespace crivo::ml {
namespace {

constexpr std::size_t blindTrials = 5;
constexpr std::size_t mostTrials = 100;
constexpr int candidateCount = 300;
constexpr double noise = 0.03; ///< As a share of the scores' variance.

double valueAt(const ParameterRange& parameter, double place) {
    using enum ParameterRange::Scale;
    if (parameter.scale == Choice)
        return parameter.grid[std::min(std::size_t(place * double(parameter.grid.size())), parameter.grid.size() - 1)];
    if (parameter.scale == Linear)
        return std::lerp(parameter.low, parameter.high, place);
    const double value = parameter.low * std::pow(parameter.high / parameter.low, place);
    return parameter.scale == WholeLog ? std::round(value) : value;
}

double placeOf(const ParameterRange& parameter, double value) {
    using enum ParameterRange::Scale;
    const auto& grid = parameter.grid;
    if (parameter.scale == Choice)
        return (double(std::ranges::find(grid, value) - grid.begin()) + 0.5) / double(grid.size());
    if (parameter.scale == Linear)
        return (value - parameter.low) / (parameter.high - parameter.low);
    return std::log(value / parameter.low) / std::log(parameter.high / parameter.low);
}

double matern(std::span<const double> a, std::span<const double> b, double reach) {
    double squares = 0;
    for (std::size_t i = 0; i < a.size(); ++i)
        squares += (a[i] - b[i]) * (a[i] - b[i]);
    const double r = std::sqrt(5 * squares) / reach;
    return (1 + r + r * r / 3) * std::exp(-r);
}

} // namespace

std::vector<Hyperparameters> gridOf(std::span<const ParameterRange> parameters) {
    std::vector<Hyperparameters> grid(1);
    for (const ParameterRange& parameter : parameters) {
        std::vector<Hyperparameters> finer;
        for (const Hyperparameters& settings : grid)
            for (const double value : parameter.grid)
                finer.emplace_back(settings)[parameter.name] = value;
        grid = std::move(finer);
    }
    return grid;
}

BayesianSearch::BayesianSearch(std::vector<ParameterRange> parameters, std::uint64_t seed)
    : parameters_(std::move(parameters)), random_(seed) {}

Hyperparameters BayesianSearch::settingsAt(const Point& point) const {
    Hyperparameters settings;
    for (std::size_t i = 0; i < point.size(); ++i)
        settings[parameters_[i].name] = valueAt(parameters_[i], point[i]);
    return settings;
}

std::optional<Hyperparameters> BayesianSearch::propose() {
    std::vector<Point> candidates;
    for (int i = 0; i < candidateCount && tried_.size() < mostTrials; ++i) {
        Point point;
        for (const ParameterRange& parameter : parameters_) {
            const double drawn = valueAt(parameter, std::uniform_real_distribution()(random_));
            point.push_back(
                placeOf(parameter, tried_.empty() ? parameter.grid[(parameter.grid.size() - 1) / 2] : drawn));
        }
        if (std::ranges::find(tried_, settingsAt(point)) == tried_.end())
            candidates.push_back(std::move(point));
    }
    if (candidates.empty())
        return std::nullopt;
    const std::vector<double> promise = tried_.size() < blindTrials ? std::vector{0.0} : promiseOf(candidates);
    points_.push_back(candidates[std::ranges::max_element(promise) - promise.begin()]);
    return tried_.emplace_back(settingsAt(points_.back()));
}

std::vector<double> BayesianSearch::promiseOf(const std::vector<Point>& candidates) const {
    const Eigen::Index count = std::ssize(points_);
    const Eigen::VectorXd scores = (Eigen::Map<const Eigen::VectorXd>(scores_.data(), count).array() - mean(scores_)) /
                                   std::max(deviation(scores_), 1e-9);
    const auto likeness = [&](const std::vector<Point>& others, double reach) -> Eigen::MatrixXd {
        return Eigen::MatrixXd::NullaryExpr(count, std::ssize(others), [&](Eigen::Index i, Eigen::Index j) {
            return matern(points_[i], others[j], reach);
        });
    };
    const auto factored = [&](double reach) {
        return Eigen::LLT<Eigen::MatrixXd>(likeness(points_, reach) + noise * Eigen::MatrixXd::Identity(count, count));
    };
    const double reach = std::ranges::min(std::array{0.2, 0.4, 0.8, 1.6}, {}, [&](double each) {
        const auto factors = factored(each); // Gives the negative log-likelihood of the scores.
        return scores.dot(factors.solve(scores)) / 2 + factors.matrixLLT().diagonal().array().log().sum();
    });

    const Eigen::MatrixXd near = likeness(candidates, reach);
    const Eigen::MatrixXd weights = factored(reach).solve(near);
    std::vector<double> promise;
    for (Eigen::Index i = 0; i < near.cols(); ++i) {
        const double doubt = std::sqrt(std::max(1 - weights.col(i).dot(near.col(i)), 1e-12));
        const double z = (weights.col(i).dot(scores) - scores.maxCoeff()) / doubt;
        promise.push_back(doubt * (z * std::erfc(-z / std::numbers::sqrt2) / 2 +
                                   std::exp(-z * z / 2) / std::sqrt(2 * std::numbers::pi)));
    }
    return promise;
}

} // namespace crivo::ml
