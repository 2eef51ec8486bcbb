#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "core/ml/data/archive.h"

namespace crivo::ml {

/// Positions of posts, or of a matrix's rows.
using Positions = std::vector<std::size_t>;

/// Numbers stored row by row. A row is usually one post's vector, or its probability for each label.
class Matrix {
public:
    Matrix() = default;
    Matrix(std::size_t rows, std::size_t columns) : rows_(rows), columns_(columns), values_(rows * columns) {}
    Matrix(std::size_t columns, std::vector<float> values)
        : rows_(values.size() / columns), columns_(columns), values_(std::move(values)) {}

    std::size_t rows() const { return rows_; }
    std::size_t columns() const { return columns_; }
    std::span<float> values() { return values_; }
    std::span<const float> values() const { return values_; }
    std::span<float> operator[](std::size_t row) { return values().subspan(row * columns_, columns_); }
    std::span<const float> operator[](std::size_t row) const { return values().subspan(row * columns_, columns_); }

    void set(std::size_t row, std::span<const float> from) { std::ranges::copy(from, (*this)[row].begin()); }

    Matrix select(std::span<const std::size_t> rows) const {
        Matrix selected(rows.size(), columns_);
        for (std::size_t i = 0; i < rows.size(); ++i)
            selected.set(i, (*this)[rows[i]]);
        return selected;
    }

    bool operator==(const Matrix&) const = default;
    void transfer(Archive& archive);

private:
    std::size_t rows_ = 0;
    std::size_t columns_ = 0;
    std::vector<float> values_;
};

inline bool isZero(std::span<const float> row) {
    return std::ranges::all_of(row, [](float value) { return value == 0; });
}

/// The position of the first of the highest values.
inline int argmax(std::span<const float> values) {
    return static_cast<int>(std::ranges::max_element(values) - values.begin());
}

template <class Item>
std::vector<Item> select(const std::vector<Item>& items, std::span<const std::size_t> positions) {
    std::vector<Item> selected;
    selected.reserve(positions.size());
    for (const std::size_t position : positions)
        selected.push_back(items[position]);
    return selected;
}

/// 0, 1, …, count − 1.
Positions firstPositions(std::size_t count);

/// Scales every row that is not zero to length 1.
void normalizeRows(Matrix& matrix);

} // namespace crivo::ml
