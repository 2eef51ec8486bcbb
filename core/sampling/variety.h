#pragma once

#include <functional>
#include <optional>

#include "core/ml/features/corpus.h"
#include "core/ml/filter/side_inputs.h"
#include "core/sampling/shortlist.h"

namespace crivo::sampling {

/// How many recently served posts a new post is compared with, for diversity.
constexpr std::size_t varietyMemory = 100;

/// Picks up to `count` posts that have a high priority and differ from each other and from `recent`, which is oldest
/// first.
///
/// `nextCandidate` gives candidates, best first, until it runs out. Each pick maximises its priority minus `variety`
/// times its similarity to the closest recent post (maximal marginal relevance). Near-duplicates of recent posts are
/// picked only when nothing else is left. With `embeddings`, paraphrases count as similar too.
std::vector<std::size_t> pickVaried(const ml::Corpus& corpus,
                                    const std::function<std::optional<Candidate>()>& nextCandidate,
                                    std::vector<std::size_t> recent, float variety, std::size_t count,
                                    const ml::Embeddings* embeddings = nullptr);

} // namespace crivo::sampling
