#pragma once

#include "core/stats/regression/design_matrix.h"

// Checks that a regression has an estimate. Each throws an Error that names the predictor or the group at fault.

namespace crivo::stats {

/// The labelled posts must reach every group and vary in every predictor. For a logistic regression, no predictor may
/// separate those with the label from those without it.
void requireLabels(std::span<const Predictor> predictors, const Audit& audit, std::span<const Observation> observations,
                   Link link);

/// No term may follow from the earlier ones. `gram` is the design matrix's product with itself.
void requireIndependentTerms(const DesignMatrix& design, Eigen::MatrixXd gram);

} // namespace crivo::stats
