#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <vector>

#include "core/base/choice.h"

namespace crivo::ml {

class Corpus;
class Embeddings;

struct Example {
    std::size_t post = 0; ///< Its position in the corpus.
    Choice choice;
    /// Picked by a model or by a search, and so no fair sample of the pool. It trains like any other example, but must
    /// not bias probabilities, thresholds or measures of quality.
    bool picked = false;
};

/// An example that is only trained on: borrowed, generated or annotated by a machine. Nothing is scored on it.
struct AugmentedExample {
    std::size_t post = 0; ///< Its position in Task::extraPosts.
    Choice choice;
    float weight = 1; ///< Above 0. A person's label has 1.
    /// The post of the corpus that it was made from. It is held out whenever that post's example is.
    std::optional<std::size_t> origin;
};

/// One dimension to learn.
struct Dataset {
    Kind kind = Kind::Single;
    int labels = 0;
    std::vector<Example> examples; ///< Oldest first, and at most one for a post.
    /// The labels that words give away, as they do hate but not its absence. Left empty, the rarer ones are assumed.
    Choice target;
    std::vector<AugmentedExample> augmented;
    std::shared_ptr<const Corpus> augmentedPosts;
    std::shared_ptr<const Embeddings> augmentedEmbeddings; ///< By position in `extraPosts`. May be null.
};

} // namespace crivo::ml
