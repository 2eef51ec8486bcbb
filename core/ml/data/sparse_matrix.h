#pragma once

#include <cstdint>
#include <functional>

#include "core/ml/data/matrix.h"

namespace crivo::ml {

/// A sparse matrix of positive numbers, stored row by row.
class SparseMatrix {
public:
    struct Entry {
        std::uint32_t index = 0;
        float value = 0;
    };
    using Row = std::span<const Entry>;

    SparseMatrix() = default;
    explicit SparseMatrix(std::size_t width) : width_(width) {}
    explicit SparseMatrix(const Matrix& dense);

    std::size_t size() const { return starts_.size() - 1; }
    std::size_t width() const { return width_; }

    Row operator[](std::size_t row) const { return {entries_.data() + starts_[row], starts_[row + 1] - starts_[row]}; }

    /// Its entries must be by ascending index, and not be this matrix's own.
    void add(Row row);

    SparseMatrix select(std::span<const std::size_t> rows) const;

    /// The columns of this matrix, and then those of one with as many rows.
    SparseMatrix beside(const SparseMatrix& right) const;

    /// A row for each column, with its largest values first.
    SparseMatrix columns() const;

private:
    std::size_t width_ = 1;
    std::vector<Entry> entries_;
    std::vector<std::size_t> starts_{0};
};

inline float dot(SparseMatrix::Row row, std::span<const float> weights) {
    float sum = 0;
    for (const auto [index, value] : row)
        sum += value * weights[index];
    return sum;
}

inline void addTo(std::span<float> weights, SparseMatrix::Row row, float times) {
    for (const auto [index, value] : row)
        weights[index] += times * value;
}

float squaredLength(SparseMatrix::Row row);

/// Calls `visit(row, values)` with each row spread out to the matrix's full width.
void forEachDense(const SparseMatrix& rows, const std::function<void(std::size_t, std::span<const float>)>& visit);

} // namespace crivo::ml
