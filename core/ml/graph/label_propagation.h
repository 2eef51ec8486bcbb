#pragma once

#include <memory>

#include "core/ml/ensemble/member.h"
#include "core/ml/graph/neighbour_graph.h"

namespace crivo::ml {

/// Lets labels flow along the graph's edges until they settle, and gives each node's mass of each label. Rows of
/// `seeds` that are not zero are the labelled nodes. A node that no label reaches keeps its zeros.
Matrix propagate(const NeighbourGraph& graph, const Matrix& seeds, const PropagationOptions& options);

/// The vectors on which a pool's graph is built. Under Space::HiddenLayer, those that the perceptron takes.
const Matrix& vectorsIn(const Pool& pool, GraphSpace space);

/// Votes with the labels that have reached a post's nearest nodes, or not at all if none has.
std::unique_ptr<Member> makeLabelPropagation(const MemberSetup& setup);

} // namespace crivo::ml
