#include <algorithm>
#include <cmath>

#include "core/ml/models/registry.h"
#include "core/ml/models/tree.h"

namespace crivo::ml {
namespace {

/// SAMME (Zhu et al., 2009) on stumps.
class AdaBoost final : public Classifier {
public:
    using Classifier::Classifier;

    void fit(const Dataset& dataset, const Hyperparameters& parameters) override {
        const SparseMatrix& rows = dataset.posts.bags;
        const std::vector<int> labels = dataset.classes();
        const TreeData data(rows, labels);
        const std::size_t posts = labels.size();
        const double others =
            std::max<double>(1, setup_.labels - 1 - std::ranges::count(countLabels(labels, setup_.labels), 0));
        std::vector<float> weights(posts, 1);
        std::vector<bool> wrong(posts);
        stumps_.clear();
        stumpWeights_.clear();
        while (stumps_.size() < static_cast<std::size_t>(parameters.at("rounds"))) {
            const Tree& stump = stumps_.emplace_back(data, weights, TreeOptions{.depth = 1}, setup_, setup_.seed);
            double error = 0;
            forEachDense(rows, [&](std::size_t post, std::span<const float> values) {
                wrong[post] = argmax(stump.shares(values)) != labels[post];
                error += wrong[post] ? weights[post] / double(posts) : 0;
            });
            const double odds = others * (1 - error) / std::max(error, 1e-9);
            stumpWeights_.push_back(static_cast<float>(std::log(std::max(odds, 1 + 1e-6))));
            if (error == 0 || odds <= 1)
                break;
            const double total = error * odds + (1 - error);
            for (std::size_t post = 0; post < posts; ++post)
                weights[post] = static_cast<float>(weights[post] * (wrong[post] ? odds : 1) / total);
        }
    }

    Predictions predict(const Posts& posts) const override {
        const SparseMatrix& rows = posts.bags;
        Matrix scores(rows.size(), setup_.labels);
        forEachDense(rows, [&](std::size_t row, std::span<const float> post) {
            for (std::size_t round = 0; round < stumps_.size(); ++round)
                scores[row][argmax(stumps_[round].shares(post))] += stumpWeights_[round];
        });
        return fromScores(std::move(scores));
    }

    void transfer(Archive& archive) override { archive(stumps_, stumpWeights_); }

private:
    std::vector<Tree> stumps_;
    std::vector<float> stumpWeights_;
};

const bool registered = registerModel([] {
    using enum ParameterRange::Scale;
    return ModelType{.name = "adaboost",
                     .summary = Message::tr("AdaBoost on stumps"),
                     .make = make<AdaBoost>,
                     .cost = 4,
                     .parameters = {eitherWeighting(), {"rounds", {200}, WholeLog, 30, 1000}}};
});

} // namespace
} // namespace crivo::ml
