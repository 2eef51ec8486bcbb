#pragma once

#include "core/workflows/analysis/regress.h"
#include "core/workflows/export/export.h"

namespace crivo {

/// Writes a row for each post of a regression, with all that R or Python needs to repeat it: the post's origin, label,
/// inclusion probability, weight, out-of-sample prediction, cluster and columns. docs/methods/regression.md describes
/// them.
///
/// The format follows the path's extension, and the file appears whole or not at all. Of the options, only `exact`,
/// `pseudonyms` and `replaceImported` apply. Any imported column could hold names, so with `pseudonyms` its groups are
/// numbered in the order of the regression's terms, and so are threads.
ExportSummary exportRegression(const Project& project, const PostCorpus& posts, const RegressionRows& rows,
                               const QString& path, const ExportOptions& options = {},
                               const Progress& progress = unwatched);

} // namespace crivo
