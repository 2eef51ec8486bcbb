#include <algorithm>
#include <cmath>

#include "core/base/parallel.h"
#include "core/ml/models/classifier.h"
#include "core/ml/models/tree.h"

namespace crivo::ml {
namespace {

int likeliestOf(std::span<const float> shares) {
    return static_cast<int>(std::ranges::max_element(shares) - shares.begin());
}

/// The mean of trees that grow apart from each other.
class Forest final : public VectorModel {
public:
    enum class Kind { OneTree, Bagged, RandomCuts, Regression };

    Forest(const Setup& setup, Kind kind) : setup_(setup), kind_(kind) {}

    void fit(const Examples& examples, const Hyperparameters& parameters) override {
        const TreeOptions options = optionsFor(parameters, examples.rows.width());
        const TreeData data(examples);
        const std::vector<float> weights = examples.weights(setup_.labels, isOn(parameters, "balanced"));
        trees_.assign(kind_ == Kind::OneTree ? 1 : static_cast<std::size_t>(parameters.at("trees")), {});
        inParallel(trees_.size(), [&](std::size_t tree) {
            Random random(joinTerms(setup_.seed + 1, tree));
            const bool bagged = kind_ == Kind::Bagged || kind_ == Kind::Regression;
            std::vector<float> drawn = bagged ? std::vector<float>(weights.size()) : weights;
            for (std::size_t i = 0; bagged && i < weights.size(); ++i) {
                const std::size_t post = random() % weights.size();
                drawn[post] += weights[post];
            }
            trees_[tree] = Tree(data, drawn, options, setup_, random());
        });
    }

    Predictions predict(const SparseMatrix& rows) const override {
        Matrix shares(rows.size(), setup_.labels);
        forEachDense(rows, [&](std::size_t row, std::span<const float> post) {
            for (const Tree& tree : trees_)
                std::ranges::transform(tree.shares(post), shares[row], shares[row].begin(),
                                       [&](float share, float sum) { return sum + share / float(trees_.size()); });
        });
        Predictions predictions = likeliest(std::move(shares));
        // The mean of the leaves' values is the value that their mean shares expect.
        for (std::size_t row = 0; kind_ == Kind::Regression && row < rows.size(); ++row) {
            const double value = expectedValue(predictions.probabilities[row], setup_);
            const auto nearest =
                std::ranges::min_element(setup_.values, {}, [&](double v) { return std::abs(v - value); });
            predictions.choices[row] = static_cast<int>(nearest - setup_.values.begin());
        }
        return predictions;
    }

    void transfer(Archive& archive) override { archive(trees_); }

private:
    TreeOptions optionsFor(const Hyperparameters& parameters, std::size_t width) const {
        using enum TreeOptions::Criterion;
        const auto impurity = isOn(parameters, "entropy") ? Entropy : Gini;
        return {.criterion = kind_ == Kind::Regression ? Variance : impurity,
                .columnsTried = kind_ == Kind::OneTree ? 0 : static_cast<std::size_t>(std::sqrt(width)),
                .randomCuts = kind_ == Kind::RandomCuts,
                .leastInLeaf = static_cast<int>(parameters.at("leaf"))};
    }

    const Setup& setup_;
    Kind kind_;
    std::vector<Tree> trees_;
};

/// SAMME (Zhu et al., 2009) on stumps.
class AdaBoost final : public VectorModel {
public:
    explicit AdaBoost(const Setup& setup) : setup_(setup) {}

    void fit(const Examples& examples, const Hyperparameters& parameters) override {
        const TreeData data(examples);
        const std::size_t posts = examples.labels.size();
        const double others =
            std::max<double>(1, setup_.labels - 1 - std::ranges::count(countLabels(examples.labels, setup_.labels), 0));
        std::vector<float> weights(posts, 1);
        std::vector<bool> wrong(posts);
        stumps_.clear();
        says_.clear();
        while (stumps_.size() < static_cast<std::size_t>(parameters.at("rounds"))) {
            const Tree& stump = stumps_.emplace_back(data, weights, TreeOptions{.depth = 1}, setup_, setup_.seed);
            double error = 0;
            forEachDense(examples.rows, [&](std::size_t post, std::span<const float> values) {
                wrong[post] = likeliestOf(stump.shares(values)) != examples.labels[post];
                error += wrong[post] ? weights[post] / double(posts) : 0;
            });
            const double odds = others * (1 - error) / std::max(error, 1e-9);
            says_.push_back(static_cast<float>(std::log(std::max(odds, 1 + 1e-6))));
            if (error == 0 || odds <= 1)
                break;
            const double total = error * odds + (1 - error);
            for (std::size_t post = 0; post < posts; ++post)
                weights[post] = static_cast<float>(weights[post] * (wrong[post] ? odds : 1) / total);
        }
    }

    Predictions predict(const SparseMatrix& rows) const override {
        Matrix scores(rows.size(), setup_.labels);
        forEachDense(rows, [&](std::size_t row, std::span<const float> post) {
            for (std::size_t round = 0; round < stumps_.size(); ++round)
                scores[row][likeliestOf(stumps_[round].shares(post))] += says_[round];
        });
        return fromScores(std::move(scores));
    }

    void transfer(Archive& archive) override { archive(stumps_, says_); }

private:
    const Setup& setup_;
    std::vector<Tree> stumps_;
    std::vector<float> says_;
};

} // namespace

std::unique_ptr<VectorModel> makeDecisionTree(const Setup& setup) {
    return std::make_unique<Forest>(setup, Forest::Kind::OneTree);
}

std::unique_ptr<VectorModel> makeRandomForest(const Setup& setup) {
    return std::make_unique<Forest>(setup, Forest::Kind::Bagged);
}

std::unique_ptr<VectorModel> makeExtraTrees(const Setup& setup) {
    return std::make_unique<Forest>(setup, Forest::Kind::RandomCuts);
}

std::unique_ptr<VectorModel> makeRegressionForest(const Setup& setup) {
    return std::make_unique<Forest>(setup, Forest::Kind::Regression);
}

std::unique_ptr<VectorModel> makeAdaBoost(const Setup& setup) {
    return std::make_unique<AdaBoost>(setup);
}

} // namespace crivo::ml
