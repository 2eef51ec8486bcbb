#pragma once

#include "core/ml/models/classifier.h"

namespace crivo::ml {

struct TreeOptions {
    enum class Criterion { Gini, Entropy, Variance };

    Criterion criterion = Criterion::Gini;
    std::size_t columnsTried = 0; ///< At each node, drawn at random. Zero means all.
    bool randomCuts = false;      ///< Each column offers one cut at random, and not its best.
    int depth = std::numeric_limits<int>::max();
    int leastInLeaf = 1;
};

/// Training rows with their transpose, which all the trees that grow from them share. The arguments must outlive it.
struct TreeData {
    TreeData(const SparseMatrix& from, std::span<const int> classes)
        : rows(from), labels(classes), columns(from.columns()) {}

    const SparseMatrix& rows;
    std::span<const int> labels;
    SparseMatrix columns;
};

/// A CART decision tree.
class Tree {
public:
    Tree() = default;

    /// Examples of weight 0 are left out.
    Tree(const TreeData& data, std::span<const float> weights, const TreeOptions& options, const Setup& setup,
         std::uint64_t seed);

    /// The share of each label in the leaf of a post, given all its columns.
    std::span<const float> shares(std::span<const float> post) const;

    void transfer(Archive& archive) { archive(labels_, nodes_, shares_); }

private:
    class Grower;

    struct Node {
        static constexpr std::uint32_t leaf = ~0U;

        std::uint32_t column = leaf;
        float cut = 0;
        std::uint32_t next = 0; ///< The child for values up to the cut, which the other follows, or a leaf's shares.
    };

    std::size_t labels_ = 0;
    std::vector<Node> nodes_;
    std::vector<float> shares_;
};

} // namespace crivo::ml
