#include "core/ml/graph/neighbour_graph.h"

#include <algorithm>
#include <functional>

#include <faiss/IndexHNSW.h>
#include <faiss/impl/io.h>
#include <faiss/index_io.h>

namespace crivo::ml {

NeighbourGraph::NeighbourGraph(const Matrix& vectors, int neighbours, const Progress& progress)
    : neighbours_(std::max(neighbours, 1) + 1), mean_(vectors.columns()), edges_(vectors.rows()) {
    for (std::size_t node = 0; node < vectors.rows(); ++node)
        for (std::size_t i = 0; i < mean_.size(); ++i)
            mean_[i] += vectors[node][i] / float(vectors.rows());

    const auto index = std::make_shared<faiss::IndexHNSWFlat>(int(vectors.columns()), 16, faiss::METRIC_INNER_PRODUCT);
    index->hnsw.efSearch = std::max(32, neighbours_);
    index_ = index;
    // Faiss adds large batches on several threads, and then builds another graph every time.
    constexpr std::size_t chunk = 64;
    const Positions nodes = firstPositions(vectors.rows());
    const auto rowsFrom = [&](std::size_t first) {
        return vectors.select(std::span(nodes).subspan(first, std::min(chunk, nodes.size() - first)));
    };
    for (std::size_t first = 0; first < nodes.size(); first += chunk) {
        progress(0.5 * double(first) / double(nodes.size()));
        const Matrix rows = centred(rowsFrom(first));
        index->add(faiss::idx_t(rows.rows()), rows.values().data());
    }
    for (std::size_t first = 0; first < nodes.size(); first += chunk) {
        progress(0.5 + 0.5 * double(first) / double(nodes.size()));
        int node = int(first);
        for (const std::vector<Edge>& nearest : this->neighbours(rowsFrom(first))) {
            for (const Edge& edge : nearest) {
                if (edge.node == node)
                    continue;
                edges_[node].push_back(edge);
                edges_[edge.node].push_back({node, edge.weight});
            }
            ++node;
        }
    }
}

Matrix NeighbourGraph::centred(Matrix vectors) const {
    for (std::size_t row = 0; row < vectors.rows(); ++row)
        if (!isZero(vectors[row]))
            std::ranges::transform(vectors[row], mean_, vectors[row].begin(), std::minus());
    normalizeRows(vectors);
    return vectors;
}

std::vector<std::vector<Edge>> NeighbourGraph::neighbours(const Matrix& vectors) const {
    std::vector<std::vector<Edge>> found(vectors.rows());
    if (found.empty())
        return found;
    Matrix cosines(vectors.rows(), neighbours_);
    std::vector<faiss::idx_t> nodes(cosines.values().size());
    index_->search(std::ssize(found), centred(vectors).values().data(), neighbours_, cosines.values().data(),
                   nodes.data());
    // The cube lets the nearest few outweigh the rest, as in Iscen et al.'s label propagation.
    for (std::size_t i = 0; i < nodes.size(); ++i)
        if (const float cosine = cosines.values()[i]; nodes[i] >= 0 && cosine > 1e-3F)
            found[i / neighbours_].push_back({int(nodes[i]), cosine * cosine * cosine});
    return found;
}

void NeighbourGraph::transfer(Archive& archive) {
    faiss::VectorIOWriter stored;
    if (index_ && !archive.reading())
        faiss::write_index(index_.get(), &stored);
    std::string bytes(stored.data.begin(), stored.data.end());
    archive(neighbours_, mean_, bytes);
    if (archive.reading() && !bytes.empty()) {
        faiss::VectorIOReader reader;
        reader.data.assign(bytes.begin(), bytes.end());
        index_.reset(faiss::read_index(&reader));
    }
}

} // namespace crivo::ml
