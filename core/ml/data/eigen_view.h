#pragma once

#include <Eigen/Core>

#include "core/ml/data/matrix.h"

// A Matrix as Eigen sees it. It stands apart so that the other headers need no Eigen.

namespace crivo::ml {

using EigenMatrix = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

inline Eigen::Map<EigenMatrix> view(Matrix& matrix) {
    return {matrix.values().data(), Eigen::Index(matrix.rows()), Eigen::Index(matrix.columns())};
}

inline Eigen::Map<const EigenMatrix> view(const Matrix& matrix) {
    return {matrix.values().data(), Eigen::Index(matrix.rows()), Eigen::Index(matrix.columns())};
}

} // namespace crivo::ml
