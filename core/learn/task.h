#pragma once

#include <cstddef>
#include <vector>

#include "core/base/choice.h"

namespace crivo::learn {

struct Example {
    std::size_t post = 0; ///< Its position in the corpus.
    Choice choice;
    /// Picked by a model or by a search, and so no fair sample of the pool. It trains like any other example, but must
    /// not bias probabilities, thresholds or measures of quality.
    bool picked = false;
};

/// One dimension to learn.
struct Task {
    Kind kind = Kind::Single;
    int labels = 0;
    std::vector<Example> examples; ///< Oldest first, and at most one for a post.
    /// The labels that words give away, as they do hate but not its absence. Left empty, the rarer ones are assumed.
    Choice sought;
};

} // namespace crivo::learn
