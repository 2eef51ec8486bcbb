#pragma once

#include "core/workflows/analysis/regress.h"

namespace crivo {

/// Reads the imported columns that `names` lists, and the clusters that `options` asks for, in one pass over the posts.
/// A post that is not `selected` has no values. The result's `posts` are left empty.
stats::RegressionData readImportedColumns(const Project& project, const std::vector<std::string>& names,
                                          const RegressionOptions& options, const std::vector<bool>& selected,
                                          const Progress& progress);

} // namespace crivo
