#pragma once

#include "core/ml/features/adapter.h"
#include "core/workflows/active_learning/encoder_choice.h"

// An adapter is known by its id. It comes with the program, or a lead has tuned it and it travels with the project.

namespace crivo {

/// Crivo's own model of abuse, for the default encoder. docs/methods/model-card.md is its model card.
const std::string& builtInAdapterId();
ml::Adapter builtInAdapter();

/// Throws Error if one is damaged, or is neither in the project nor built in.
std::vector<ml::Adapter> readAdapters(const Project& project, std::span<const std::string> ids);

/// Keeps a serialized adapter in the project, and returns its id. For leads.
std::string storeAdapter(Project& project, MemberId lead, std::string_view bytes);

/// The heads of an encoder's own classifier, and then of its adapters. Each of these has an equal part in the overall
/// score. An adapter for embeddings of another width is passed over.
ml::Heads headsOf(const EncoderChoice& encoder, std::span<const ml::Adapter> adapters);

} // namespace crivo
