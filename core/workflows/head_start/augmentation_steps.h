#pragma once

#include "core/ml/pipeline/pipeline_spec.h"
#include "core/project/project.h"

namespace crivo {

/// `eda`, `adapt`, `backtranslate` and `borrowed`, as steps of any pipeline. The dataset's labels are the dimension's
/// or, if some are `chosen`, 1 for those and 0 for the rest.
///
/// Each reads what it needs from the project's file when it is first used, and throws Error if that is lacking. None
/// sends anything anywhere.
std::vector<ml::PipelineStep> augmentationSteps(const Project& project, std::size_t dimension, const Choice& chosen);

} // namespace crivo
