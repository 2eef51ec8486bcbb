#include "core/ml/graph/label_propagation.h"

#include <algorithm>
#include <cmath>

#include "core/ml/models/mlp.h"

namespace crivo::ml {
namespace {

void addScaled(std::span<float> sum, float scale, std::span<const float> row) {
    for (std::size_t i = 0; i < sum.size(); ++i)
        sum[i] += scale * row[i];
}

class LabelPropagation final : public Member {
public:
    explicit LabelPropagation(const MemberSetup& setup)
        : kind_(setup.kind),
          labels_(setup.labels),
          seed_(setup.options.seed),
          options_(setup.options.propagation),
          shared_(setup.graph) {}

    void fit(const Pool& pool, const MemberLesson& dataset, const Progress& progress) override {
        const std::vector<Example> examples = dataset.all();
        const Matrix targets = indicators(examples, labels_);
        const Matrix& vectors = vectorsIn(pool, options_.space);
        if (options_.space == GraphSpace::HiddenLayer) {
            perceptron_.fit(vectors.select(positionsOf(examples)), targets, kind_, seed_, part(progress, 0, 0.3));
            own_ = NeighbourGraph(perceptron_.hidden(vectors), options_.neighbours, part(progress, 0.3, 1));
        }
        // A last column carries every example's weight, so that "none of these" travels as well as any label.
        Matrix seeds(vectors.rows(), labels_ + 1);
        for (std::size_t i = 0; i < examples.size(); ++i) {
            seeds.set(examples[i].post, targets[i]);
            seeds[examples[i].post].back() = 1;
        }
        masses_ = propagate(graph(), seeds, options_);
    }

    Matrix predict(const Pool& pool, std::span<const std::size_t> posts) const override {
        Matrix vectors = vectorsIn(pool, options_.space).select(posts);
        if (options_.space == GraphSpace::HiddenLayer)
            vectors = perceptron_.hidden(vectors);
        const auto neighbours = graph().neighbours(vectors);
        Matrix votes(posts.size(), labels_);
        for (std::size_t i = 0; i < posts.size(); ++i) {
            std::vector<float> mass(labels_ + 1);
            for (const Edge& edge : neighbours[i])
                addScaled(mass, edge.weight, masses_[edge.node]);
            for (int label = 0; label < labels_ && mass.back() > 0; ++label)
                votes[i][label] = std::max(mass[label] / mass.back(), 1e-9F);
        }
        return votes;
    }

    void transfer(Archive& archive) override { archive(masses_, perceptron_, own_); }

private:
    const NeighbourGraph& graph() const { return options_.space == GraphSpace::HiddenLayer ? own_ : *shared_; }

    Kind kind_;
    int labels_;
    std::uint64_t seed_;
    PropagationOptions options_;
    std::shared_ptr<const NeighbourGraph> shared_;
    Mlp perceptron_;
    NeighbourGraph own_;
    Matrix masses_;
};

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

const Matrix& vectorsIn(const Pool& pool, GraphSpace space) {
    return space == GraphSpace::Doc2Vec || pool.embeddings.columns() == 0 ? pool.documents : pool.embeddings;
}

std::unique_ptr<Member> makeLabelPropagation(const MemberSetup& setup) {
    return std::make_unique<LabelPropagation>(setup);
}

} // namespace crivo::ml
