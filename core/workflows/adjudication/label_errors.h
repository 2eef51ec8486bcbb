#pragma once

#include "core/workflows/adjudication/cases.h"

namespace crivo {

/// Finds likely label errors: gold answers that a model disagrees with, the most doubtful first. The model was trained
/// on neither the post nor a duplicate of it.
///
/// Audit posts are left out. Correcting them only where a model disagrees would bias the audit in that model's favour.
std::vector<Case> likelyErrors(const Project& project, const CaseOptions& options, const Progress& progress);

/// Labelled posts whose gold differs from that of a near-duplicate, group by group and the outliers first.
std::vector<Case> conflictingDuplicates(const Project& project, const CaseOptions& options, const Progress& progress);

} // namespace crivo
