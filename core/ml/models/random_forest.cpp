#include <algorithm>
#include <cmath>

#include "core/base/parallel.h"
#include "core/ml/models/registry.h"
#include "core/ml/models/tree.h"

namespace crivo::ml {
namespace {

enum class Variant { OneTree, Bagged, RandomCuts, Regression };

/// The mean of decision trees that are grown independently.
class Forest final : public Classifier {
public:
    Forest(const Setup& setup, Variant variant) : Classifier(setup), variant_(variant) {}

    void fit(const Dataset& dataset, const Hyperparameters& parameters) override {
        const SparseMatrix& rows = dataset.posts.bags;
        const std::vector<int> labels = dataset.classes();
        const TreeOptions options = optionsFor(parameters, rows.width());
        const TreeData data(rows, labels);
        const std::vector<float> weights = classWeights(labels, setup_.labels, isOn(parameters, "balanced"));
        trees_.assign(variant_ == Variant::OneTree ? 1 : static_cast<std::size_t>(parameters.at("trees")), {});
        inParallel(trees_.size(), [&](std::size_t tree) {
            Random random(joinTerms(setup_.seed + 1, tree));
            const bool bagged = variant_ == Variant::Bagged || variant_ == Variant::Regression;
            std::vector<float> drawn = bagged ? std::vector<float>(weights.size()) : weights;
            for (std::size_t i = 0; bagged && i < weights.size(); ++i) {
                const std::size_t post = random() % weights.size();
                drawn[post] += weights[post];
            }
            trees_[tree] = Tree(data, drawn, options, setup_, random());
        });
    }

    Predictions predict(const Posts& posts) const override {
        const SparseMatrix& rows = posts.bags;
        Matrix shares(rows.size(), setup_.labels);
        forEachDense(rows, [&](std::size_t row, std::span<const float> post) {
            for (const Tree& tree : trees_)
                std::ranges::transform(tree.shares(post), shares[row], shares[row].begin(),
                                       [&](float share, float sum) { return sum + share / float(trees_.size()); });
        });
        Predictions predictions = fromProbabilities(std::move(shares));
        // The mean of the leaves' values is the value that their mean shares expect.
        for (std::size_t row = 0; variant_ == Variant::Regression && row < rows.size(); ++row) {
            const double value = expectedValue(predictions.probabilities[row], setup_.values);
            const auto nearest =
                std::ranges::min_element(setup_.values, {}, [&](double v) { return std::abs(v - value); });
            predictions.choices[row] = {static_cast<int>(nearest - setup_.values.begin())};
        }
        return predictions;
    }

    void transfer(Archive& archive) override { archive(trees_); }

private:
    TreeOptions optionsFor(const Hyperparameters& parameters, std::size_t width) const {
        using enum TreeOptions::Criterion;
        const auto impurity = isOn(parameters, "entropy") ? Entropy : Gini;
        return {.criterion = variant_ == Variant::Regression ? Variance : impurity,
                .columnsTried = variant_ == Variant::OneTree ? 0 : static_cast<std::size_t>(std::sqrt(width)),
                .randomCuts = variant_ == Variant::RandomCuts,
                .leastInLeaf = static_cast<int>(parameters.at("leaf"))};
    }

    Variant variant_;
    std::vector<Tree> trees_;
};

ModelType forest(const char* name, const QString& summary, Factory factory, double cost) {
    return {name,
            summary,
            std::move(factory),
            cost,
            {eitherWeighting(), {"trees", {100}}, {"leaf", {1}, ParameterRange::Scale::WholeLog, 1, 8}}};
}

const std::array registered{
    registerModel([] {
        ModelType type = forest("tree", Message::tr("Decision tree"), make<Forest, Variant::OneTree>, 5);
        type.parameters = {eitherWeighting(), {"leaf", {1, 5}, ParameterRange::Scale::WholeLog, 1, 30}};
        return type;
    }),
    registerModel([] { return forest("rf", Message::tr("Random forest"), make<Forest, Variant::Bagged>, 10); }),
    registerModel([] {
        return forest("extra-trees", Message::tr("Extremely randomised trees"), make<Forest, Variant::RandomCuts>, 15);
    }),
    registerModel([] {
        ModelType type = forest("rf-regression", Message::tr("Random-forest regression of a scale"),
                                make<Forest, Variant::Regression>, 10);
        type.needsScale = true;
        return type;
    }),
};

} // namespace

} // namespace crivo::ml
