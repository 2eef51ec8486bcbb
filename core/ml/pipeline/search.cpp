#include "core/ml/pipeline/search.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include <Eigen/Cholesky>

#include "core/ml/evaluation/significance.h"

namespace crivo::ml {
namespace {

constexpr std::size_t randomTrials = 5;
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

double matern(std::span<const double> a, std::span<const double> b, double lengthScale) {
    double squares = 0;
    for (std::size_t i = 0; i < a.size(); ++i)
        squares += (a[i] - b[i]) * (a[i] - b[i]);
    const double r = std::sqrt(5 * squares) / lengthScale;
    return (1 + r + r * r / 3) * std::exp(-r);
}

} // namespace

std::vector<Hyperparameters> gridOf(std::span<const ParameterRange> parameters) {
    std::vector<Hyperparameters> grid(1);
    for (const ParameterRange& parameter : parameters) {
        std::vector<Hyperparameters> finer;
        for (const Hyperparameters& values : grid)
            for (const double value : parameter.grid)
                finer.emplace_back(values)[parameter.name] = value;
        grid = std::move(finer);
    }
    return grid;
}

BayesianSearch::BayesianSearch(std::vector<ParameterRange> parameters, std::uint64_t seed)
    : parameters_(std::move(parameters)), random_(seed) {}

Hyperparameters BayesianSearch::valuesAt(const Point& point) const {
    Hyperparameters values;
    for (std::size_t i = 0; i < point.size(); ++i)
        values[parameters_[i].name] = valueAt(parameters_[i], point[i]);
    return values;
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
        if (std::ranges::find(tried_, valuesAt(point)) == tried_.end())
            candidates.push_back(std::move(point));
    }
    if (candidates.empty())
        return std::nullopt;
    const std::vector<double> improvement =
        tried_.size() < randomTrials ? std::vector{0.0} : expectedImprovement(candidates);
    points_.push_back(candidates[std::ranges::max_element(improvement) - improvement.begin()]);
    return tried_.emplace_back(valuesAt(points_.back()));
}

std::vector<double> BayesianSearch::expectedImprovement(const std::vector<Point>& candidates) const {
    const Eigen::Index count = std::ssize(points_);
    const Eigen::VectorXd scores = (Eigen::Map<const Eigen::VectorXd>(scores_.data(), count).array() - mean(scores_)) /
                                   std::max(deviation(scores_), 1e-9);
    const auto kernel = [&](const std::vector<Point>& others, double lengthScale) -> Eigen::MatrixXd {
        return Eigen::MatrixXd::NullaryExpr(count, std::ssize(others), [&](Eigen::Index i, Eigen::Index j) {
            return matern(points_[i], others[j], lengthScale);
        });
    };
    const auto factored = [&](double lengthScale) {
        return Eigen::LLT<Eigen::MatrixXd>(kernel(points_, lengthScale) +
                                           noise * Eigen::MatrixXd::Identity(count, count));
    };
    const double lengthScale = std::ranges::min(std::array{0.2, 0.4, 0.8, 1.6}, {}, [&](double each) {
        const auto factors = factored(each); // Gives the negative log-likelihood of the scores.
        return scores.dot(factors.solve(scores)) / 2 + factors.matrixLLT().diagonal().array().log().sum();
    });

    const Eigen::MatrixXd near = kernel(candidates, lengthScale);
    const Eigen::MatrixXd weights = factored(lengthScale).solve(near);
    std::vector<double> improvement;
    for (Eigen::Index i = 0; i < near.cols(); ++i) {
        const double sigma = std::sqrt(std::max(1 - weights.col(i).dot(near.col(i)), 1e-12));
        const double z = (weights.col(i).dot(scores) - scores.maxCoeff()) / sigma;
        improvement.push_back(sigma * (z * std::erfc(-z / std::numbers::sqrt2) / 2 +
                                       std::exp(-z * z / 2) / std::sqrt(2 * std::numbers::pi)));
    }
    return improvement;
}

} // namespace crivo::ml
