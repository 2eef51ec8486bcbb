#pragma once

#include <Eigen/Core>

#include "core/ensemble/matrix.h"

// A Matrix as Eigen sees it. It stands apart so that the other headers need no Eigen.

namespace crivo::ensemble {

using Dense = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

inline Eigen::Map<Dense> view(Matrix& matrix) {
    return {matrix.values().data(), Eigen::Index(matrix.rows()), Eigen::Index(matrix.columns())};
}

inline Eigen::Map<const Dense> view(const Matrix& matrix) {
    return {matrix.values().data(), Eigen::Index(matrix.rows()), Eigen::Index(matrix.columns())};
}

} // namespace crivo::ensemble
