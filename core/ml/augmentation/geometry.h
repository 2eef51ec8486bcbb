#pragma once

#include "core/ml/models/classifier.h"

// Euclidean distances between sparse rows.

namespace crivo::ml {

/// For each of the rows `of`, the nearest `count` of the rows `among`, itself apart.
std::vector<Positions> nearest(const SparseMatrix& rows, const Positions& of, const Positions& among, std::size_t count,
                               const Setup& setup);

/// Each row's cluster, by Lloyd's method from rows drawn at random.
std::vector<int> kMeans(const SparseMatrix& rows, int clusters, const Setup& setup);

/// The root of the mean squared distance between two of the rows.
double spread(const SparseMatrix& rows);

} // namespace crivo::ml
