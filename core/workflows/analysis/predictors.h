#pragma once

#include "core/workflows/analysis/regress.h"

namespace crivo {

/// Reads the columns that `options` names, for those of the `selected` posts that have a value in each. Throws an Error
/// that names a column which is unknown, is empty, or holds neither numbers nor a few groups.
stats::RegressionData readPredictors(const Project& project, const PostCorpus& posts, const RegressionOptions& options,
                                     const std::vector<bool>& selected, const Progress& progress);

} // namespace crivo
