#pragma once

#include "core/workflows/head_start/head_start.h"

namespace crivo {

/// The examples of the aids that were kept, without those whose origin has had its answer changed since.
std::vector<ml::AugmentedExample> keptExamples(const AidEvaluation& evaluation, const ml::Dataset& now);

} // namespace crivo
