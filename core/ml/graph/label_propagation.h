#pragma once

#include "core/ml/graph/neighbour_graph.h"
#include "core/ml/models/deep_settings.h"

namespace crivo::ml {

/// Lets labels flow along the graph's edges until they settle, and returns each node's mass of each label. Rows of
/// `seeds` that are not zero are the labelled nodes. A node that no label reaches keeps its zeros.
Matrix propagate(const NeighbourGraph& graph, const Matrix& seeds, const PropagationOptions& options);

} // namespace crivo::ml
