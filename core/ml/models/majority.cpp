#include "core/ml/models/registry.h"

namespace crivo::ml {
namespace {

/// The baseline that gives every post the labels' shares in the training data.
class Majority final : public Classifier {
public:
    using Classifier::Classifier;

    void fit(const Dataset& dataset, const Hyperparameters& /*parameters*/) override {
        shares_.clear();
        for (const int count : countLabels(dataset.classes(), setup_.labels))
            shares_.push_back(float(count) / float(dataset.size()));
    }

    Predictions predict(const Posts& posts) const override {
        Matrix probabilities(posts.bags.size(), setup_.labels);
        for (std::size_t post = 0; post < probabilities.rows(); ++post)
            probabilities.set(post, shares_);
        return fromProbabilities(std::move(probabilities));
    }

    void transfer(Archive& archive) override { archive(shares_); }

private:
    std::vector<float> shares_;
};

const bool registered =
    registerModel([] { return ModelType{"majority", Message::tr("Always the commonest label"), make<Majority>, 0.1}; });

} // namespace
} // namespace crivo::ml
