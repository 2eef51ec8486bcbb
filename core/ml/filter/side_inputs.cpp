#include "core/ml/filter/side_inputs.h"

namespace crivo::ml {

void AuxiliaryPredictions::set(std::size_t post, std::span<const float> probabilities, float disagreement) {
    probabilities_.insert(probabilities_.end(), probabilities.begin(), probabilities.end());
    disagreements_.push_back(disagreement);
    rows_[post] = static_cast<std::uint32_t>(disagreements_.size());
}

} // namespace crivo::ml
