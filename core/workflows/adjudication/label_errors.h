#pragma once

#include "core/workflows/adjudication/cases.h"

namespace crivo {

/// Gold answers that a model doubts which saw neither the post nor a copy of it, the most doubted first.
///
/// Audit posts are left out. Correcting them only where a model objects would make the audit flatter that model.
std::vector<Case> likelyErrors(const Project& project, const CaseOptions& options, const Progress& progress);

/// Labelled posts whose gold differs from that of a near-duplicate, group by group and the outliers first.
std::vector<Case> conflictingDuplicates(const Project& project, const CaseOptions& options, const Progress& progress);

} // namespace crivo
