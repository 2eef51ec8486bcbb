#include <algorithm>
#include <cmath>

#include "core/ml/models/naive_bayes.h"
#include "core/ml/models/registry.h"

namespace crivo::ml {
namespace {

class MultinomialBayes final : public Classifier {
public:
    using Classifier::Classifier;

    void fit(const Dataset& dataset, const Hyperparameters& parameters) override {
        const SparseMatrix& rows = dataset.posts.bags;
        const std::vector<int> labels = dataset.classes();
        const auto alpha = static_cast<float>(parameters.at("alpha"));
        logs_ = Matrix(setup_.labels, rows.width());
        for (std::size_t i = 0; i < rows.size(); ++i)
            addTo(logs_[labels[i]], rows[i], 1);
        priors_.clear();
        for (const int count : countLabels(labels, setup_.labels)) {
            const std::span row = logs_[priors_.size()];
            const auto total = static_cast<float>(std::reduce(row.begin(), row.end(), alpha * double(row.size())));
            const float unseen = std::log(alpha / total);
            for (float& value : row)
                value = value == 0 ? unseen : std::log((value + alpha) / total);
            priors_.push_back(logPrior(count, isOn(parameters, "prior")));
        }
    }

    Predictions predict(const Posts& posts) const override {
        const SparseMatrix& rows = posts.bags;
        return fromLogLikelihoods(rows.size(), setup_.labels, [&](std::size_t row, int label) {
            return priors_[label] + dot(rows[row], logs_[label]);
        });
    }

    void transfer(Archive& archive) override { archive(logs_, priors_); }

private:
    Matrix logs_; ///< Of each term's probability, by label.
    std::vector<double> priors_;
};

const bool registered = registerModel([] {
    using enum ParameterRange::Scale;
    return ModelType{
        .name = "nb",
        .summary = Message::tr("Multinomial naive Bayes"),
        .make = make<MultinomialBayes>,
        .cost = 0.5,
        .parameters = {eitherWeighting(), {"alpha", {0.01, 0.1, 0.3, 1}, Log, 0.001, 3}, {"prior", {1, 0}}}};
});

} // namespace
} // namespace crivo::ml
