#include "core/ml/models/mlp.h"

#include <algorithm>
#include <cmath>
#include <random>

#include "core/ml/data/eigen_view.h"

namespace crivo::ml {
namespace {

constexpr std::size_t hiddenWidth = 64;
constexpr std::size_t batchSize = 32;

Matrix through(const Matrix& layer, const Matrix& inputs) {
    Matrix outputs(inputs.rows(), layer.columns());
    view(outputs).noalias() = view(inputs) * view(layer).topRows(Eigen::Index(inputs.columns()));
    view(outputs).rowwise() += view(layer).row(Eigen::Index(inputs.columns()));
    return outputs;
}

Matrix rectified(Matrix values) {
    view(values) = view(values).cwiseMax(0);
    return values;
}

Matrix squashed(Matrix scores, Kind kind) {
    for (std::size_t row = 0; row < scores.rows(); ++row)
        toProbabilities(scores[row], kind);
    return scores;
}

/// Zeroes half of the values, and doubles the others.
Matrix dropped(Matrix values, std::mt19937_64& random) {
    std::uint64_t coins = 0;
    for (std::size_t i = 0; i < values.values().size(); ++i, coins >>= 1) {
        if (i % 64 == 0)
            coins = random();
        values.values()[i] *= float(2 * (coins & 1));
    }
    return values;
}

/// Adam for one layer.
class Optimizer {
public:
    explicit Optimizer(Matrix& layer)
        : layer_(layer),
          mean_(EigenMatrix::Zero(view(layer).rows(), view(layer).cols())),
          square_(mean_),
          gradient_(mean_) {}

    void step(const Matrix& inputs, const Matrix& errors, float rate) {
        gradient_.topRows(gradient_.rows() - 1).noalias() = view(inputs).transpose() * view(errors);
        gradient_.row(gradient_.rows() - 1) = view(errors).colwise().sum();
        mean_ += 0.1F * (gradient_ - mean_);
        square_ += 0.001F * (gradient_.cwiseAbs2() - square_);
        ++steps_;
        const auto correction = float(std::sqrt(1 - std::pow(0.999, steps_)) / (1 - std::pow(0.9, steps_)));
        view(layer_).array() -= rate * correction * mean_.array() / (square_.array().sqrt() + 1e-6F);
    }

private:
    Matrix& layer_;
    EigenMatrix mean_, square_, gradient_;
    int steps_ = 0;
};

} // namespace

void toProbabilities(std::span<float> scores, Kind kind) {
    // The floor keeps a row from being all zeros, which would be no vote.
    constexpr float floor = -30;
    if (kind == Kind::Multi) {
        for (float& score : scores)
            score = 1 / (1 + std::exp(-std::max(score, floor)));
        return;
    }
    const float highest = std::ranges::max(scores);
    float total = 0;
    for (float& score : scores)
        total += score = std::exp(std::max(score - highest, floor));
    for (float& score : scores)
        score /= total;
}

void Mlp::fit(const Matrix& inputs, const Matrix& targets, Kind kind, std::uint64_t seed, const Progress& progress) {
    kind_ = kind;
    mean_ = Matrix(1, inputs.columns());
    view(mean_) = view(inputs).colwise().mean();
    scale_ = 1;
    scale_ = std::sqrt(float(inputs.values().size())) / std::max(view(standardized(inputs)).norm(), 1e-6F);
    const Matrix standard = standardized(inputs);

    std::mt19937_64 random(seed);
    first_ = Matrix(inputs.columns() + 1, hiddenWidth);
    second_ = Matrix(hiddenWidth + 1, targets.columns());
    for (Matrix* layer : {&first_, &second_}) {
        const float bound = 1 / std::sqrt(float(layer->rows()));
        std::ranges::generate(layer->values(), [&] { return std::uniform_real_distribution(-bound, bound)(random); });
    }

    Optimizer first(first_);
    Optimizer second(second_);
    Positions order = firstPositions(inputs.rows());
    const std::size_t epoch = (order.size() + batchSize - 1) / batchSize;
    const std::size_t steps = std::clamp<std::size_t>(12 * epoch, 150, 4000);
    for (std::size_t step = 0; step < steps; ++step) {
        const std::size_t begin = step % epoch * batchSize;
        const double done = double(step) / double(steps);
        if (begin == 0) {
            progress(done);
            std::ranges::shuffle(order, random);
        }
        const auto batch = std::span(order).subspan(begin, std::min(batchSize, order.size() - begin));
        const Matrix in = dropped(standard.select(batch), random);
        const Matrix middle = dropped(rectified(through(first_, in)), random);
        Matrix errors = squashed(through(second_, middle), kind);
        view(errors) -= view(targets.select(batch));
        Matrix middleErrors(middle.rows(), hiddenWidth);
        view(middleErrors).noalias() = view(errors) * view(second_).topRows(hiddenWidth).transpose();
        view(middleErrors) = (view(middle).array() > 0).select(view(middleErrors), 0);
        second.step(middle, errors, float(2e-3 * (1 - done)));
        first.step(in, middleErrors, float(2e-3 * (1 - done)));
    }
}

Matrix Mlp::standardized(Matrix inputs) const {
    view(inputs).rowwise() -= view(mean_).row(0);
    view(inputs) *= scale_;
    return inputs;
}

Matrix Mlp::hidden(const Matrix& inputs) const {
    return rectified(through(first_, standardized(inputs)));
}

Matrix Mlp::predict(const Matrix& inputs) const {
    return squashed(through(second_, hidden(inputs)), kind_);
}

} // namespace crivo::ml
