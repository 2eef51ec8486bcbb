#pragma once

#include <cstdint>
#include <vector>

#include "core/base/progress.h"
#include "core/ml/features/corpus.h"

namespace crivo::ml {

enum class DuplicateKind {
    Exact, ///< The same once cleaned: case, mentions, links and stretched letters do not count.
    Near,  ///< Exact, or sharing four fifths of their words with the first post of the group.
};

/// For each post, the position of the first post of its group, which for most is its own.
///
/// Time and memory grow in step with the corpus. Near-copies are found by MinHash, which misses a few of the least
/// alike; every one that it finds is verified. Groups never chain from copy to copy into something else.
std::vector<std::uint32_t> groupDuplicates(const Corpus& corpus, DuplicateKind kind,
                                           const Progress& progress = unwatched);

/// The same among some posts alone. The results are positions in `posts`.
std::vector<std::uint32_t> groupDuplicates(const Corpus& corpus, std::span<const std::size_t> posts, DuplicateKind kind,
                                           const Progress& progress = unwatched);

} // namespace crivo::ml
