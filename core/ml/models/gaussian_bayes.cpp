#include <algorithm>
#include <cmath>

#include "core/ml/models/naive_bayes.h"
#include "core/ml/models/registry.h"

namespace crivo::ml {
namespace {

/// A post's likelihood is that of an empty post, corrected for the few columns that are not zero.
class GaussianBayes final : public Classifier {
public:
    using Classifier::Classifier;

    void fit(const Dataset& dataset, const Hyperparameters& parameters) override {
        const SparseMatrix& rows = dataset.posts.bags;
        const std::vector<int> labels = dataset.classes();
        const auto everyone = static_cast<std::size_t>(setup_.labels);
        std::vector sums(setup_.labels + 1, std::vector<double>(rows.width()));
        std::vector squares = sums;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            for (const auto [column, value] : rows[i]) {
                for (const std::size_t among : {static_cast<std::size_t>(labels[i]), everyone}) {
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

        means_ = precisions_ = std::vector(setup_.labels, std::vector<double>(rows.width()));
        empty_.clear();
        for (const int count : countLabels(labels, setup_.labels)) {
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

    Predictions predict(const Posts& posts) const override {
        const SparseMatrix& rows = posts.bags;
        return fromLogLikelihoods(rows.size(), setup_.labels, [&](std::size_t row, int label) {
            double sum = empty_[label];
            for (const auto [column, value] : rows[row])
                sum += value * (means_[label][column] - value / 2) * precisions_[label][column];
            return sum;
        });
    }

    void transfer(Archive& archive) override { archive(means_, precisions_, empty_); }

private:
    std::vector<std::vector<double>> means_, precisions_;
    std::vector<double> empty_;
};

const bool registered = registerModel([] {
    using enum ParameterRange::Scale;
    return ModelType{.name = "gnb",
                     .summary = Message::tr("Gaussian naive Bayes"),
                     .make = make<GaussianBayes>,
                     .cost = 0.5,
                     .parameters = {eitherWeighting(), {"smoothing", {1e-9, 1e-3, 0.1}, Log, 1e-9, 1}}};
});

} // namespace
} // namespace crivo::ml
