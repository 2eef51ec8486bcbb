#include "core/ml/models/mlp.h"
#include "core/ml/models/registry.h"

namespace crivo::ml {
namespace {

/// Silva's multilayer perceptron on bags of words: two hidden layers with dropout.
class BagMlp final : public Classifier {
public:
    using Classifier::Classifier;

    void fit(const Dataset& dataset, const Hyperparameters& parameters) override {
        const auto width = static_cast<std::size_t>(parameters.at("width"));
        const MlpOptions options{.hidden = {{width, 0.4F}, {width, 0.2F}},
                                 .batch = 64,
                                 .epochs = static_cast<std::size_t>(parameters.at("epochs")),
                                 .minSteps = 120,
                                 .maxSteps = std::numeric_limits<std::size_t>::max(),
                                 .learningRate = parameters.at("rate"),
                                 .glorot = true,
                                 .decay = false};
        mlp_.fit(dataset.posts.bags, indicators(dataset.examples, setup_.labels), options, setup_);
    }

    Predictions predict(const Posts& posts) const override { return mlp_.predict(mlp_.hidden(posts.bags)); }
    void transfer(Archive& archive) override { archive(mlp_); }

private:
    Mlp mlp_;
};

const bool registered = registerModel([] {
    using enum ParameterRange::Scale;
    return ModelType{.name = "mlp",
                     .summary = Message::tr("Multilayer perceptron"),
                     .make = make<BagMlp>,
                     .cost = 8,
                     .parameters = {{"tfidf", {0}},
                                    {"width", {256}, WholeLog, 32, 512},
                                    {"epochs", {5}, WholeLog, 2, 20},
                                    {"rate", {0.001}, Log, 2e-4, 5e-3}}};
});

} // namespace
} // namespace crivo::ml
