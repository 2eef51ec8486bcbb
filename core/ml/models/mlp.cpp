#include "core/ml/models/mlp.h"

#include <algorithm>
#include <cmath>

#include "core/ml/data/eigen_view.h"

namespace crivo::ml {
namespace {

Matrix forward(const Matrix& layer, const Matrix& inputs) {
    Matrix outputs(inputs.rows(), layer.columns());
    view(outputs).noalias() = view(inputs) * view(layer).topRows(Eigen::Index(inputs.columns()));
    view(outputs).rowwise() += view(layer).bottomRows<1>();
    return outputs;
}

Matrix forward(const Matrix& layer, const SparseMatrix& inputs) {
    Matrix outputs(inputs.size(), layer.columns());
    view(outputs).rowwise() = view(layer).bottomRows<1>();
    for (Eigen::Index row = 0; row < std::ssize(inputs); ++row)
        for (const auto [column, value] : inputs[row])
            view(outputs).row(row) += value * view(layer).row(column);
    return outputs;
}

Matrix relu(Matrix values) {
    view(values) = view(values).cwiseMax(0);
    return values;
}

Matrix dropout(Matrix values, float share, Random& random) {
    std::uint64_t bytes = 0;
    for (std::size_t i = 0; i < values.values().size(); ++i) {
        bytes = i % 8 == 0 ? random() : bytes >> 8U;
        values.values()[i] *= float(float(bytes & 255U) >= 256 * share) / (1 - share);
    }
    return values;
}

/// Adam for one layer. It works row by row, so that a step on bags of words costs as much as the words in its batch and
/// not as the whole vocabulary.
class Adam {
public:
    explicit Adam(Matrix& layer)
        : layer_(layer), means_(EigenMatrix::Zero(layer.rows(), layer.columns())), squares_(means_) {}

    void step(const Matrix& inputs, const Matrix& errors, float rate) {
        const EigenMatrix gradient = view(inputs).transpose() * view(errors);
        for (Eigen::Index row = 0; row < gradient.rows(); ++row)
            stepRow(row, gradient.row(row), rate);
        stepRow(means_.rows() - 1, view(errors).colwise().sum(), rate);
    }

    void step(const SparseMatrix& inputs, const Matrix& errors, float rate) {
        std::vector<std::tuple<std::uint32_t, Eigen::Index, float>> uses;
        for (Eigen::Index row = 0; row < std::ssize(inputs); ++row)
            for (const auto [column, value] : inputs[row])
                uses.emplace_back(column, row, value);
        std::ranges::sort(uses);
        Eigen::RowVectorXf gradient = Eigen::RowVectorXf::Zero(means_.cols());
        for (std::size_t i = 0; i < uses.size(); ++i) {
            const auto [column, row, value] = uses[i];
            gradient += value * view(errors).row(row);
            if (i + 1 == uses.size() || std::get<0>(uses[i + 1]) != column) {
                stepRow(column, gradient, rate);
                gradient.setZero();
            }
        }
        stepRow(means_.rows() - 1, view(errors).colwise().sum(), rate);
    }

private:
    void stepRow(Eigen::Index row, const Eigen::Ref<const Eigen::RowVectorXf>& gradient, float rate) {
        // The floors keep the moments of dead units from decaying into denormal numbers, which are slow.
        means_.row(row).array() = 0.9F * means_.row(row).array() + 0.1F * gradient.array() + 1e-20F;
        squares_.row(row).array() = 0.999F * squares_.row(row).array() + 0.001F * gradient.array().square() + 1e-19F;
        view(layer_).row(row).array() -= rate * means_.row(row).array() * squares_.row(row).array().rsqrt();
    }

    Matrix& layer_;
    EigenMatrix means_, squares_;
};

Matrix randomLayer(std::size_t inputs, std::size_t outputs, bool glorot, Random& random) {
    Matrix layer(inputs + 1, outputs);
    const float bound = glorot ? std::sqrt(6 / float(inputs + outputs)) : 1 / std::sqrt(float(layer.rows()));
    std::ranges::generate(layer.values().first((glorot ? inputs : layer.rows()) * outputs),
                          [&] { return std::uniform_real_distribution(-bound, bound)(random); });
    return layer;
}

/// Returns the layers. `inputsOf(batch, random)` gives the input rows of some examples.
template <class InputsOf>
std::vector<Matrix> train(std::size_t width, InputsOf inputsOf, const Matrix& targets, const MlpOptions& options,
                          const Setup& setup) {
    Random random = setup.random();
    std::vector<Matrix> layers;
    layers.reserve(options.hidden.size() + 1);
    for (const MlpOptions::Layer& hidden : options.hidden)
        layers.push_back(randomLayer(std::exchange(width, hidden.width), hidden.width, options.glorot, random));
    layers.push_back(randomLayer(width, targets.columns(), options.glorot, random));
    std::vector<Adam> optimizers(layers.begin(), layers.end());

    Positions order = firstPositions(targets.rows());
    const std::size_t batches = (order.size() + options.batch - 1) / options.batch;
    const std::size_t steps = std::clamp(options.epochs * batches, options.minSteps, options.maxSteps);
    for (std::size_t step = 0; step < steps; ++step) {
        const double done = double(step) / double(steps);
        setup.progress(done);
        if (step % batches == 0)
            std::ranges::shuffle(order, random);
        const std::span rest = std::span(order).subspan(step % batches * options.batch);
        const std::span batch = rest.first(std::min(options.batch, rest.size()));

        const auto inputs = inputsOf(batch, random);
        std::vector<Matrix> hidden;
        hidden.reserve(options.hidden.size());
        for (std::size_t i = 0; i < options.hidden.size(); ++i)
            hidden.push_back(dropout(relu(i == 0 ? forward(layers[i], inputs) : forward(layers[i], hidden.back())),
                                     options.hidden[i].dropout, random));
        Matrix errors = fromScores(forward(layers.back(), hidden.back()), setup.kind).probabilities;
        view(errors) -= view(targets.select(batch));

        const double correction = std::sqrt(1 - std::pow(0.999, step + 1)) / (1 - std::pow(0.9, step + 1));
        const auto rate = float(options.learningRate * correction * (options.decay ? 1 - done : 1));
        for (std::size_t i = hidden.size(); i > 0; --i) {
            const Matrix& below = hidden[i - 1];
            Matrix passed(below.rows(), below.columns());
            view(passed).noalias() = view(errors) * view(layers[i]).topRows(Eigen::Index(below.columns())).transpose();
            view(passed) = (view(below).array() > 0).select(view(passed) / (1 - options.hidden[i - 1].dropout), 0);
            optimizers[i].step(below, std::exchange(errors, std::move(passed)), rate);
        }
        optimizers.front().step(inputs, errors, rate);
    }
    return layers;
}

template <class Inputs>
Matrix lastHidden(std::span<const Matrix> layers, const Inputs& inputs) {
    Matrix values = relu(forward(layers.front(), inputs));
    for (const Matrix& layer : layers.subspan(1, layers.size() - 2))
        values = relu(forward(layer, values));
    return values;
}

} // namespace

void Mlp::fit(const Matrix& inputs, const Matrix& targets, const MlpOptions& options, const Setup& setup) {
    kind_ = setup.kind;
    mean_ = Matrix(1, inputs.columns());
    view(mean_) = view(inputs).colwise().mean();
    scale_ = 1;
    scale_ = std::sqrt(float(inputs.values().size())) / std::max(view(standardized(inputs)).norm(), 1e-6F);
    const Matrix standard = standardized(inputs);
    const auto inputsOf = [&](std::span<const std::size_t> batch, Random& random) {
        return dropout(standard.select(batch), options.inputDropout, random);
    };
    layers_ = train(inputs.columns(), inputsOf, targets, options, setup);
}

void Mlp::fit(const SparseMatrix& inputs, const Matrix& targets, const MlpOptions& options, const Setup& setup) {
    kind_ = setup.kind;
    const auto inputsOf = [&](std::span<const std::size_t> batch, Random&) { return inputs.select(batch); };
    layers_ = train(inputs.width(), inputsOf, targets, options, setup);
}

Matrix Mlp::standardized(Matrix inputs) const {
    view(inputs).rowwise() -= view(mean_).row(0);
    view(inputs) *= scale_;
    return inputs;
}

Matrix Mlp::hidden(const Matrix& inputs) const {
    return lastHidden(layers_, standardized(inputs));
}

Matrix Mlp::hidden(const SparseMatrix& inputs) const {
    return lastHidden(layers_, inputs);
}

Predictions Mlp::predict(const Matrix& hidden) const {
    return fromScores(forward(layers_.back(), hidden), kind_);
}

} // namespace crivo::ml
