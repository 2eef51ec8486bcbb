#pragma once

#include "core/stats/regression/design_matrix.h"

namespace crivo::stats {

/// The weights, label and prediction of each of `posts`.
///
/// A prediction starts from the model that was frozen before each draw. A small logistic regression on the audit then
/// corrects it for the predictors. That regression is cross-fitted, so no post's label enters its own prediction.
std::vector<Observation> observe(std::span<const std::uint32_t> posts, const LabelSample& labels,
                                 const DesignMatrix& design);

} // namespace crivo::stats
