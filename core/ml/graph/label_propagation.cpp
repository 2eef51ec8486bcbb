#include "core/ml/graph/label_propagation.h"

#include <algorithm>
#include <cmath>

#include "core/ml/models/mlp.h"
#include "core/ml/models/registry.h"

namespace crivo::ml {
namespace {

void addScaled(std::span<float> sum, float scale, std::span<const float> row) {
    for (std::size_t i = 0; i < sum.size(); ++i)
        sum[i] += scale * row[i];
}

/// Votes with the labels that have reached a post's nearest nodes, or not at all if none has.
class LabelPropagation final : public Classifier {
public:
    using Classifier::Classifier;

    void fit(const Dataset& dataset, const Hyperparameters& /*parameters*/) override {
        const Posts& posts = dataset.posts;
        const std::vector<Example> examples = dataset.all();
        const Matrix targets = indicators(examples, setup_.labels);
        if (!setup_.encoder || options_.space == GraphSpace::Doc2Vec)
            words_ = setup_.wordVectors(posts);
        if (options_.space == GraphSpace::HiddenLayer) {
            const Matrix vectors = vectorsOf(posts);
            mlp_.fit(vectors.select(positionsOf(examples)), targets, {}, setup_);
            graph_ = std::make_shared<NeighbourGraph>(mlp_.hidden(vectors), options_.neighbours, setup_.progress);
        } else {
            graph_ = setup_.shared->get<NeighbourGraph>(
                posts, [&] { return NeighbourGraph(vectorsOf(posts), options_.neighbours, setup_.progress); });
        }
        // A last column carries every example's weight, so that "none of these" travels as well as any label.
        Matrix seeds(posts.texts.size(), setup_.labels + 1);
        for (std::size_t i = 0; i < examples.size(); ++i) {
            seeds.set(examples[i].post, targets[i]);
            seeds[examples[i].post].back() = 1;
        }
        masses_ = propagate(*graph_, seeds, options_);
    }

    Predictions predict(const Posts& posts) const override {
        Matrix vectors = vectorsOf(posts);
        if (options_.space == GraphSpace::HiddenLayer)
            vectors = mlp_.hidden(vectors);
        const auto neighbours = graph_->neighbours(vectors);
        Matrix votes(vectors.rows(), setup_.labels);
        for (std::size_t i = 0; i < vectors.rows(); ++i) {
            std::vector<float> mass(setup_.labels + 1);
            for (const Edge& edge : neighbours[i])
                addScaled(mass, edge.weight, masses_[edge.node]);
            for (int label = 0; label < setup_.labels && mass.back() > 0; ++label)
                votes[i][label] = std::max(mass[label] / mass.back(), 1e-9F);
        }
        return fromProbabilities(std::move(votes), setup_.kind);
    }

    void transfer(Archive& archive) override { archive(options_.space, words_, mlp_, graph_, masses_); }

private:
    Matrix vectorsOf(const Posts& posts) const {
        if (!words_)
            return setup_.embed(posts.texts);
        std::vector<std::vector<int>> words;
        for (const Text* text : posts.texts)
            words.push_back(words_->words(text->raw));
        return words_->documents(words);
    }

    PropagationOptions options_ = setup_.deep.propagation;
    std::shared_ptr<const WordVectors> words_; ///< For Doc2Vec. Null if the graph is on embeddings.
    Mlp mlp_;
    std::shared_ptr<const NeighbourGraph> graph_;
    Matrix masses_;
};

const bool registered = implementModel("propagation", make<LabelPropagation>);

} // namespace

Matrix propagate(const NeighbourGraph& graph, const Matrix& seeds, const PropagationOptions& options) {
    const auto edges = graph.edges();
    std::vector<float> degrees(edges.size());
    for (std::size_t node = 0; node < edges.size(); ++node)
        for (const Edge& edge : edges[node])
            degrees[node] += edge.weight;

    // Each node is updated in place from its neighbours' newest masses, which settles sooner than sweeping a copy.
    const auto alpha = float(options.alpha);
    Matrix masses = seeds;
    std::vector<float> next(seeds.columns());
    for (int iteration = 0; iteration < options.iterations; ++iteration) {
        float largestChange = 0;
        for (std::size_t node = 0; node < edges.size(); ++node) {
            if (!options.spreading && !isZero(seeds[node]))
                continue;
            std::ranges::fill(next, 0);
            addScaled(next, 1 - alpha, seeds[node]);
            for (const Edge& edge : edges[node]) {
                const float scale =
                    options.spreading ? alpha / std::sqrt(degrees[node] * degrees[edge.node]) : 1 / degrees[node];
                addScaled(next, scale * edge.weight, masses[edge.node]);
            }
            for (std::size_t i = 0; i < next.size(); ++i)
                largestChange = std::max(largestChange, std::abs(next[i] - masses[node][i]));
            masses.set(node, next);
        }
        if (largestChange < 1e-4F)
            break;
    }
    return masses;
}

} // namespace crivo::ml
