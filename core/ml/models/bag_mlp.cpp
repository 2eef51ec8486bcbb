#include <algorithm>
#include <cmath>

#include "core/ml/data/eigen_view.h"
#include "core/ml/models/classifier.h"

namespace crivo::ml {
namespace {

constexpr std::size_t batchSize = 64;
constexpr float firstDropout = 0.4F;
constexpr float secondDropout = 0.2F;

/// Adam, row by row, so that a step costs as much as the words in its batch and not the whole vocabulary.
class Adam {
public:
    explicit Adam(Matrix& weights)
        : weights_(weights), means_(EigenMatrix::Zero(weights.rows(), weights.columns())), squares_(means_) {}

    void step(Eigen::Index row, const Eigen::Ref<const Eigen::RowVectorXf>& gradient, float rate) {
        // The floors keep the moments of dead units from decaying into denormal numbers, which are slow.
        means_.row(row).array() = 0.9F * means_.row(row).array() + 0.1F * gradient.array() + 1e-20F;
        squares_.row(row).array() = 0.999F * squares_.row(row).array() + 0.001F * gradient.array().square() + 1e-19F;
        Eigen::Map<Eigen::RowVectorXf>(weights_[row].data(), gradient.size()).array() -=
            rate * means_.row(row).array() * squares_.row(row).array().rsqrt();
    }

    /// For a dense layer, whose last row is its bias.
    void step(const EigenMatrix& inputs, const EigenMatrix& errors, float rate) {
        const EigenMatrix gradient = inputs.transpose() * errors;
        for (Eigen::Index row = 0; row < gradient.rows(); ++row)
            step(row, gradient.row(row), rate);
        step(gradient.rows(), errors.colwise().sum(), rate);
    }

private:
    Matrix& weights_;
    EigenMatrix means_, squares_;
};

/// Silva's multilayer perceptron: two hidden layers with dropout, and softmax.
class Perceptron final : public VectorModel {
public:
    explicit Perceptron(const Setup& setup) : setup_(setup) {}

    void fit(const Examples& examples, const Hyperparameters& parameters) override {
        Random random = setup_.random();
        const auto width = static_cast<std::size_t>(parameters.at("width"));
        first_ = glorot(examples.rows.width(), width, random);
        second_ = glorot(width, width, random);
        last_ = glorot(width, setup_.labels, random);
        Adam first(first_);
        Adam second(second_);
        Adam last(last_);

        Positions order = firstPositions(examples.rows.size());
        const std::size_t batches = (order.size() + batchSize - 1) / batchSize;
        // A small corpus gets more epochs, since it is the number of steps that Adam needs.
        const auto steps = std::max<std::size_t>(static_cast<std::size_t>(parameters.at("epochs")) * batches, 120);
        for (std::size_t step = 0; step < steps; ++step) {
            setup_.poll();
            if (step % batches == 0)
                std::ranges::shuffle(order, random);
            const std::span rest = std::span(order).subspan(step % batches * batchSize);
            const Examples batch = examples.select(rest.first(std::min(batchSize, rest.size())));
            const EigenMatrix lower = dropped(lowerLayer(batch.rows), firstDropout, random);
            const EigenMatrix upper = dropped(through(second_, lower).cwiseMax(0), secondDropout, random);
            EigenMatrix errors = view(fromScores(toMatrix(through(last_, upper))).probabilities);
            for (Eigen::Index post = 0; post < errors.rows(); ++post)
                errors(post, batch.labels[post]) -= 1;
            const EigenMatrix upperErrors = back(errors, last_, upper, secondDropout);
            const EigenMatrix lowerErrors = back(upperErrors, second_, lower, firstDropout);

            const auto rate = static_cast<float>(parameters.at("rate") * std::sqrt(1 - std::pow(0.999, step + 1)) /
                                                 (1 - std::pow(0.9, step + 1)));
            last.step(upper, errors, rate);
            second.step(lower, upperErrors, rate);
            stepWords(first, batch.rows, lowerErrors, rate);
        }
    }

    Predictions predict(const SparseMatrix& rows) const override {
        return fromScores(toMatrix(through(last_, through(second_, lowerLayer(rows)).cwiseMax(0))));
    }

    void transfer(Archive& archive) override { archive(first_, second_, last_); }

private:
    static Matrix glorot(std::size_t inputs, std::size_t outputs, Random& random) {
        Matrix weights(inputs + 1, outputs);
        const float bound = std::sqrt(6.0F / float(inputs + outputs));
        for (float& weight : weights.values().first(inputs * outputs))
            weight = std::uniform_real_distribution(-bound, bound)(random);
        return weights;
    }

    static Matrix toMatrix(const EigenMatrix& dense) {
        Matrix matrix(dense.rows(), dense.cols());
        std::copy_n(dense.data(), dense.size(), matrix.values().begin());
        return matrix;
    }

    static EigenMatrix through(const Matrix& layer, const EigenMatrix& inputs) {
        return (inputs * view(layer).topRows(inputs.cols())).rowwise() + view(layer).row(inputs.cols());
    }

    static EigenMatrix back(const EigenMatrix& errors, const Matrix& layer, const EigenMatrix& inputs, float dropout) {
        const EigenMatrix passed = errors * view(layer).topRows(inputs.cols()).transpose();
        return (inputs.array() > 0).select(passed / (1 - dropout), 0);
    }

    static EigenMatrix dropped(EigenMatrix values, float share, Random& random) {
        std::uint64_t bytes = 0;
        for (Eigen::Index i = 0; i < values.size(); ++i) {
            bytes = i % 8 == 0 ? random() : bytes >> 8U;
            values.data()[i] *= float(float(bytes & 255U) >= 256 * share) / (1 - share);
        }
        return values;
    }

    EigenMatrix lowerLayer(const SparseMatrix& rows) const {
        EigenMatrix sums = view(first_).bottomRows<1>().replicate(Eigen::Index(rows.size()), 1);
        for (Eigen::Index row = 0; row < sums.rows(); ++row)
            for (const auto [word, value] : rows[row])
                sums.row(row) += value * view(first_).row(word);
        return sums.cwiseMax(0);
    }

    static void stepWords(Adam& adam, const SparseMatrix& rows, const EigenMatrix& errors, float rate) {
        std::vector<std::tuple<std::uint32_t, Eigen::Index, float>> uses;
        for (Eigen::Index row = 0; row < errors.rows(); ++row)
            for (const auto [word, value] : rows[row])
                uses.emplace_back(word, row, value);
        std::ranges::sort(uses);
        Eigen::RowVectorXf gradient = Eigen::RowVectorXf::Zero(errors.cols());
        for (std::size_t i = 0; i < uses.size(); ++i) {
            const auto [word, row, value] = uses[i];
            gradient += value * errors.row(row);
            if (i + 1 == uses.size() || std::get<0>(uses[i + 1]) != word) {
                adam.step(word, gradient, rate);
                gradient.setZero();
            }
        }
        adam.step(Eigen::Index(rows.width()), errors.colwise().sum(), rate);
    }

    const Setup& setup_;
    Matrix first_, second_, last_; ///< The last row of each is its bias.
};

} // namespace

std::unique_ptr<VectorModel> makePerceptron(const Setup& setup) {
    return std::make_unique<Perceptron>(setup);
}

} // namespace crivo::ml
