#include <algorithm>
#include <cmath>

#include "core/ml/models/classifier.h"

namespace crivo::ml {
namespace {

/// Low enough that a label without examples is never chosen.
constexpr double impossible = -1e30;

double logPrior(int examples, bool learned) {
    if (examples == 0)
        return impossible;
    return learned ? std::log(examples) : 0;
}

/// Naive Bayes is so sure of itself that most probabilities would round to 0 or 1, and posts could not be ranked.
/// Beyond odds of a thousand to one they are therefore drawn in, which changes neither their order nor any choice.
Predictions fromLogLikelihoods(std::size_t posts, int labels, const std::function<double(std::size_t, int)>& of) {
    constexpr double sure = 7;
    Matrix scores(posts, labels);
    std::vector<double> logs(labels);
    for (std::size_t post = 0; post < posts; ++post) {
        for (int label = 0; label < labels; ++label)
            logs[label] = of(post, label);
        const double best = std::ranges::max(logs);
        for (int label = 0; label < labels; ++label) {
            const double behind = best - logs[label];
            scores[post][label] = static_cast<float>(behind < sure ? -behind : -sure - std::log1p(behind - sure));
        }
    }
    return fromScores(std::move(scores));
}

class MultinomialBayes final : public VectorModel {
public:
    explicit MultinomialBayes(const Setup& setup) : labels_(setup.labels) {}

    void fit(const Examples& examples, const Hyperparameters& parameters) override {
        const auto alpha = static_cast<float>(parameters.at("alpha"));
        logs_ = Matrix(labels_, examples.rows.width());
        for (std::size_t i = 0; i < examples.rows.size(); ++i)
            addTo(logs_[examples.labels[i]], examples.rows[i], 1);
        priors_.clear();
        for (const int count : countLabels(examples.labels, labels_)) {
            const std::span row = logs_[priors_.size()];
            const auto total = static_cast<float>(std::reduce(row.begin(), row.end(), alpha * double(row.size())));
            const float unseen = std::log(alpha / total);
            for (float& value : row)
                value = value == 0 ? unseen : std::log((value + alpha) / total);
            priors_.push_back(logPrior(count, isOn(parameters, "prior")));
        }
    }

    Predictions predict(const SparseMatrix& rows) const override {
        return fromLogLikelihoods(rows.size(), labels_, [&](std::size_t row, int label) {
            return priors_[label] + dot(rows[row], logs_[label]);
        });
    }

    void transfer(Archive& archive) override { archive(logs_, priors_); }

private:
    int labels_;
    Matrix logs_; ///< Of each term's probability, by label.
    std::vector<double> priors_;
};

/// A post's likelihood is that of an empty post, corrected for the few columns that are not zero.
class GaussianBayes final : public VectorModel {
public:
    explicit GaussianBayes(const Setup& setup) : labels_(setup.labels) {}

    void fit(const Examples& examples, const Hyperparameters& parameters) override {
        const SparseMatrix& rows = examples.rows;
        const auto everyone = static_cast<std::size_t>(labels_);
        std::vector sums(labels_ + 1, std::vector<double>(rows.width()));
        std::vector squares = sums;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            for (const auto [column, value] : rows[i]) {
                for (const std::size_t among : {static_cast<std::size_t>(examples.labels[i]), everyone}) {
                    sums[among][column] += value;
                    squares[among][column] += double(value) * value;
                }
            }
        }
        const auto variance = [&](std::size_t among, std::size_t column, double count) {
            return std::max(0.0, squares[among][column] / count - std::pow(sums[among][column] / count, 2));
        };
        double widest = 1e-9;
        for (std::size_t column = 0; column < rows.width(); ++column)
            widest = std::max(widest, variance(everyone, column, double(rows.size())));

        means_ = precisions_ = std::vector(labels_, std::vector<double>(rows.width()));
        empty_.clear();
        for (const int count : countLabels(examples.labels, labels_)) {
            const std::size_t label = empty_.size();
            double& empty = empty_.emplace_back(logPrior(count, true));
            for (std::size_t column = 0; count > 0 && column < rows.width(); ++column) {
                const double mean = means_[label][column] = sums[label][column] / count;
                const double precision = precisions_[label][column] =
                    1 / (variance(label, column, count) + parameters.at("smoothing") * widest);
                empty += (std::log(precision) - mean * mean * precision) / 2;
            }
        }
    }

    Predictions predict(const SparseMatrix& rows) const override {
        return fromLogLikelihoods(rows.size(), labels_, [&](std::size_t row, int label) {
            double sum = empty_[label];
            for (const auto [column, value] : rows[row])
                sum += value * (means_[label][column] - value / 2) * precisions_[label][column];
            return sum;
        });
    }

    void transfer(Archive& archive) override { archive(means_, precisions_, empty_); }

private:
    int labels_;
    std::vector<std::vector<double>> means_, precisions_;
    std::vector<double> empty_;
};

} // namespace

std::unique_ptr<VectorModel> makeMultinomialBayes(const Setup& setup) {
    return std::make_unique<MultinomialBayes>(setup);
}

std::unique_ptr<VectorModel> makeGaussianBayes(const Setup& setup) {
    return std::make_unique<GaussianBayes>(setup);
}

} // namespace crivo::ml
