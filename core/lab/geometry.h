#pragma once

#include "core/lab/rows.h"

// Euclidean distances between sparse rows.

namespace crivo::lab {

/// For each of the rows `of`, the nearest `count` of the rows `among`, itself apart.
std::vector<Positions> nearest(const Rows& rows, const Positions& of, const Positions& among, std::size_t count,
                               const Setup& setup);

/// Each row's cluster, by Lloyd's method from rows drawn at random.
std::vector<int> kMeans(const Rows& rows, int clusters, const Setup& setup);

/// The root of the mean squared distance between two of the rows.
double spread(const Rows& rows);

} // namespace crivo::lab
