#pragma once

#include "core/ensemble/ensemble.h"
#include "core/lab/model.h"

namespace crivo::neural {

/// The lab's neural methods. `bert` and `roberta` both fine-tune the encoder of the engine's networks, which must not
/// be null. Word vectors and self-training also draw on `unlabelled`.
std::unique_ptr<lab::Networks> makeLabNetworks(const ensemble::Engine& engine, const ensemble::Options& options,
                                               std::vector<std::string> unlabelled = {});

} // namespace crivo::neural
