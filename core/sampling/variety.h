#pragma once

#include <functional>
#include <optional>

#include "core/ml/features/corpus.h"
#include "core/ml/filter/side_inputs.h"
#include "core/sampling/shortlist.h"

namespace crivo::sampling {

/// How many of the posts served last a new one should differ from.
constexpr std::size_t varietyMemory = 100;

/// Picks up to `count` posts that have a high priority and differ from each other and from `recent`, oldest first.
///
/// `nextCandidate` gives candidates, best first, until it runs out. Each pick maximises priority less `variety` times
/// the likeness to the closest recent post. Near-copies of recent posts are picked only when nothing else is left.
/// With `embeddings`, posts that mean the same in other words are alike too.
std::vector<std::size_t> pickVaried(const ml::Corpus& corpus,
                                    const std::function<std::optional<Candidate>()>& nextCandidate,
                                    std::vector<std::size_t> recent, float variety, std::size_t count,
                                    const ml::Embeddings* embeddings = nullptr);

} // namespace crivo::sampling
