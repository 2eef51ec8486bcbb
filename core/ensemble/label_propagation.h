#pragma once

#include <memory>

#include "core/ensemble/graph.h"
#include "core/ensemble/member.h"

namespace crivo::ensemble {

/// Lets labels flow along the graph's edges until they settle, and gives each node's mass of each label. Rows of
/// `seeds` that are not zero are the labelled nodes. A node that no label reaches keeps its zeros.
Matrix propagate(const Graph& graph, const Matrix& seeds, const PropagationOptions& options);

/// The vectors on which a pool's graph is built. Under Space::HiddenLayer, those that the perceptron takes.
const Matrix& vectorsIn(const Pool& pool, Space space);

/// Votes with the labels that have reached a post's nearest nodes, or not at all if none has.
std::unique_ptr<Member> makeLabelPropagation(const Setup& setup);

} // namespace crivo::ensemble
