#include "core/ml/data/sparse_matrix.h"

#include <algorithm>
#include <numeric>

namespace crivo::ml {

SparseMatrix::SparseMatrix(const Matrix& dense) : width_(dense.columns()) {
    for (std::size_t row = 0; row < dense.rows(); ++row) {
        for (std::uint32_t column = 0; column < width_; ++column)
            if (dense[row][column] > 0)
                entries_.push_back({column, dense[row][column]});
        starts_.push_back(entries_.size());
    }
}

void SparseMatrix::add(Row row) {
    entries_.insert(entries_.end(), row.begin(), row.end());
    starts_.push_back(entries_.size());
}

SparseMatrix SparseMatrix::select(std::span<const std::size_t> rows) const {
    SparseMatrix selected(width_);
    for (const std::size_t row : rows)
        selected.add((*this)[row]);
    return selected;
}

SparseMatrix SparseMatrix::beside(const SparseMatrix& right) const {
    SparseMatrix both(width_ + right.width_);
    for (std::size_t row = 0; row < size(); ++row) {
        both.add((*this)[row]);
        for (const auto [index, value] : right[row])
            both.entries_.push_back({static_cast<std::uint32_t>(width_ + index), value});
        both.starts_.back() = both.entries_.size();
    }
    return both;
}

SparseMatrix SparseMatrix::columns() const {
    SparseMatrix turned(size());
    turned.starts_.assign(width_ + 1, 0);
    for (const Entry& entry : entries_)
        ++turned.starts_[entry.index + 1];
    std::partial_sum(turned.starts_.begin(), turned.starts_.end(), turned.starts_.begin());
    turned.entries_.resize(entries_.size());
    std::vector<std::size_t> next = turned.starts_;
    for (std::uint32_t row = 0; row < size(); ++row)
        for (const auto [index, value] : (*this)[row])
            turned.entries_[next[index]++] = {row, value};
    for (std::size_t column = 0; column < width_; ++column)
        std::ranges::sort(std::span(turned.entries_).subspan(turned.starts_[column], turned[column].size()), {},
                          [](const Entry& entry) { return std::pair(-entry.value, entry.index); });
    return turned;
}

float squaredLength(SparseMatrix::Row row) {
    float sum = 0;
    for (const SparseMatrix::Entry& entry : row)
        sum += entry.value * entry.value;
    return sum;
}

void forEachDense(const SparseMatrix& rows, const std::function<void(std::size_t, std::span<const float>)>& visit) {
    std::vector<float> dense(rows.width());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        addTo(dense, rows[row], 1);
        visit(row, dense);
        addTo(dense, rows[row], -1);
    }
}

} // namespace crivo::ml
