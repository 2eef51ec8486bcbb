#pragma once

#include "core/ml/ensemble/ensemble.h"
#include "core/ml/models/classifier.h"

namespace crivo::ml {

/// The lab's neural methods. `bert` and `roberta` both fine-tune the encoder of the engine's networks, which must not
/// be null. Word vectors and self-training also draw on `unlabelled`.
std::unique_ptr<LabNetworks> makeLabNetworks(const Engine& engine, const DeepSettings& options,
                                             std::vector<std::string> unlabelled = {});

} // namespace crivo::ml
