#include "core/ml/data/matrix.h"

#include <cmath>
#include <numeric>

namespace crivo::ml {

void Matrix::transfer(Archive& archive) {
    archive(rows_, columns_, values_);
    Archive::require(values_.size() == rows_ * columns_);
}

Positions firstPositions(std::size_t count) {
    Positions positions(count);
    std::ranges::iota(positions, 0);
    return positions;
}

void normalizeRows(Matrix& matrix) {
    for (std::size_t i = 0; i < matrix.rows(); ++i) {
        const auto row = matrix[i];
        const float length = std::sqrt(std::inner_product(row.begin(), row.end(), row.begin(), 0.0F));
        if (length == 0)
            continue;
        for (float& value : row)
            value /= length;
    }
}

} // namespace crivo::ml
