#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/base/progress.h"
#include "core/ml/data/matrix.h"

namespace faiss {
struct Index;
}

namespace crivo::ml {

struct Edge {
    int node = 0;
    float weight = 0; ///< From 0 to 1, and higher for nearer posts.
};

/// The k-nearest-neighbour graph of some vectors, by cosine around their mean. An approximate index (HNSW) builds it in
/// n log n time, and finds where any other vector would join it.
class NeighbourGraph {
public:
    NeighbourGraph() = default;
    /// Row i becomes node i. A row of zeros has no edges.
    NeighbourGraph(const Matrix& vectors, int neighbours, const Progress& progress);

    /// Each edge is in the lists of both its nodes. A graph read from an archive has none, and only finds neighbours.
    std::span<const std::vector<Edge>> edges() const { return edges_; }

    /// The nearest nodes to each row.
    std::vector<std::vector<Edge>> neighbours(const Matrix& vectors) const;

    void transfer(Archive& archive);

private:
    Matrix centred(Matrix vectors) const;

    int neighbours_ = 0;
    std::vector<float> mean_;
    std::shared_ptr<faiss::Index> index_;
    std::vector<std::vector<Edge>> edges_;
};

} // namespace crivo::ml
