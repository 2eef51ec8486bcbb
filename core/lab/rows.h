#pragma once

#include "core/lab/lesson.h"

namespace crivo::lab {

/// A sparse matrix of positive numbers, stored row by row.
class Rows {
public:
    struct Entry {
        std::uint32_t index = 0;
        float value = 0;
    };
    using Row = std::span<const Entry>;

    explicit Rows(std::size_t width = 1) : width_(width) {}
    explicit Rows(const Matrix& dense);

    std::size_t size() const { return starts_.size() - 1; }
    std::size_t width() const { return width_; }

    Row operator[](std::size_t row) const { return {entries_.data() + starts_[row], starts_[row + 1] - starts_[row]}; }

    /// Its entries must be by ascending index, and not be this matrix's own.
    void add(Row row);

    Rows select(std::span<const std::size_t> rows) const;

    /// The columns of this matrix, and then those of one with as many rows.
    Rows beside(const Rows& right) const;

    /// A row for each column, with its largest values first.
    Rows columns() const;

private:
    std::size_t width_;
    std::vector<Entry> entries_;
    std::vector<std::size_t> starts_{0};
};

inline float dot(Rows::Row row, std::span<const float> weights) {
    float sum = 0;
    for (const auto [index, value] : row)
        sum += value * weights[index];
    return sum;
}

inline void addTo(std::span<float> weights, Rows::Row row, float times) {
    for (const auto [index, value] : row)
        weights[index] += times * value;
}

float squaredLength(Rows::Row row);

/// Calls `visit(row, values)` with each row spread out to the matrix's full width.
void forEachDense(const Rows& rows, const std::function<void(std::size_t, std::span<const float>)>& visit);

/// Vectors with their labels.
struct Examples {
    Rows rows;
    std::vector<int> labels;

    Examples select(std::span<const std::size_t> positions) const {
        return {rows.select(positions), lab::select(labels, positions)};
    }

    /// 1 for each, or if `balanced`, such that every label weighs the same in all.
    std::vector<float> weights(int labelCount, bool balanced) const;
};

} // namespace crivo::lab
