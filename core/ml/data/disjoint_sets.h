#pragma once

#include "core/ml/data/matrix.h"

namespace crivo::ml {

/// Union-find over the numbers from 0. A set is known by its lowest number.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count = 0) : parents_(firstPositions(count)), sizes_(count, 1) {}

    std::size_t size() const { return parents_.size(); }
    std::size_t sizeOf(std::size_t item) { return sizes_[find(item)]; }

    /// Returns the new item, which is a set of its own.
    std::size_t add() {
        sizes_.push_back(1);
        return parents_.emplace_back(parents_.size());
    }

    std::size_t find(std::size_t item) {
        while (parents_[item] != item)
            item = parents_[item] = parents_[parents_[item]];
        return item;
    }

    void join(std::size_t a, std::size_t b) {
        const auto [low, high] = std::minmax({find(a), find(b)});
        sizes_[low] += low == high ? 0 : sizes_[high];
        parents_[high] = low;
    }

private:
    Positions parents_;
    std::vector<std::size_t> sizes_;
};

} // namespace crivo::ml
