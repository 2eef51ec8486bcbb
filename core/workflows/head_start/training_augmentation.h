#pragma once

#include "core/workflows/head_start/head_start.h"

namespace crivo {

/// What the aids of these names add to a dataset of the project, for the deep loop. They are not evaluated here, since
/// its models are. An example's origin is a position in `posts`. Throws Error for an aid that is unknown, or that lacks
/// what it needs.
std::vector<ml::LabelledText> trainingAugmentation(const Project& project, const PostCorpus& posts,
                                                   std::size_t dimension, const ml::Dataset& dataset,
                                                   std::span<const std::string> names, std::uint64_t seed,
                                                   const Progress& progress = unwatched);

} // namespace crivo
