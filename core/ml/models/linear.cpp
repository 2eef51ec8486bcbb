#include <algorithm>
#include <cmath>

#include "core/ml/models/hyperplane.h"
#include "core/ml/models/registry.h"

namespace crivo::ml {
namespace {

/// Logistic regression or a linear SVM, with one label against the rest.
class LinearModel final : public Classifier {
public:
    LinearModel(const Setup& setup, Loss loss)
        : Classifier(setup), loss_(loss), planes_(setup.labels == 2 ? 1 : setup.labels) {}

    void fit(const Dataset& dataset, const Hyperparameters& parameters) override {
        const SparseMatrix& rows = dataset.posts.bags;
        const std::vector<int> labels = dataset.classes();
        std::vector<float> costs = classWeights(labels, setup_.labels, isOn(parameters, "balanced"));
        for (float& cost : costs)
            cost *= static_cast<float>(parameters.at("C"));
        // A fit with a higher C is a worse start than none.
        if (parameters.at("C") < std::exchange(lastCost_, parameters.at("C")))
            std::ranges::fill(planes_, Hyperplane());
        totals_ = countLabels(labels, setup_.labels);
        for (int label = firstLabel(); label < setup_.labels; ++label)
            if (totals_[label] > 0)
                planes_[label - firstLabel()].fit(rows, labels, label, costs, loss_, setup_);
    }

    Predictions predict(const Posts& posts) const override {
        const SparseMatrix& rows = posts.bags;
        Matrix scores(rows.size(), setup_.labels);
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (int label = firstLabel(); label < setup_.labels; ++label) {
                const float margin = totals_[label] > 0 ? planes_[label - firstLabel()].margin(rows[row]) : -60;
                // With many labels, each one's probability against the rest, scaled to a sum of 1.
                scores[row][label] = firstLabel() == 1 ? margin : -std::log1p(std::exp(std::min(-margin, 60.0F)));
            }
        }
        return fromScores(std::move(scores));
    }

    void transfer(Archive& archive) override { archive(planes_, totals_); }

private:
    int firstLabel() const { return setup_.labels == 2 ? 1 : 0; }

    Loss loss_;
    std::vector<Hyperplane> planes_;
    std::vector<int> totals_;
    double lastCost_ = 0;
};

const std::array registered{
    registerModel([] {
        using enum ParameterRange::Scale;
        return ModelType{
            .name = "lr",
            .summary = Message::tr("Logistic regression"),
            .make = make<LinearModel, Loss::Logistic>,
            .cost = 2,
            .parameters = {eitherWeighting(), {"balanced", {0, 1}}, {"C", {0.25, 2, 16, 128}, Log, 0.03, 1000}}};
    }),
    registerModel([] {
        using enum ParameterRange::Scale;
        return ModelType{
            .name = "svm",
            .summary = Message::tr("Linear SVM"),
            .make = make<LinearModel, Loss::SquaredHinge>,
            .cost = 1,
            .parameters = {eitherWeighting(), {"balanced", {0, 1}}, {"C", {0.03, 0.25, 2, 16}, Log, 0.004, 100}}};
    }),
};

} // namespace
} // namespace crivo::ml
