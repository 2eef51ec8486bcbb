#pragma once

#include "core/workflows/estimates/autolabel.h"

namespace crivo {

/// Changes a new outcome so that it takes away none of the dimension's stored machine labels, if their certificate
/// meets the bounds that were asked for. `target` holds the dimension's target labels.
///
/// The target answers and the other answers have separate bounds. So each of these two groups is taken from the new
/// outcome if that adds posts and drops none, and otherwise from the stored certificate.
void keepEarlierLabels(const Project& project, const PostCorpus& posts, const Choice& target,
                       AutolabelOutcome& outcome);

} // namespace crivo
