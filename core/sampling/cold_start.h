#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/ml/features/corpus.h"

namespace crivo::sampling {

/// What is known about the target class before a filter can be trained.
struct ColdStartHints {
    std::string target;                ///< The guidelines of the target labels.
    std::string others;                ///< The guidelines of the other labels.
    std::vector<std::size_t> examples; ///< Posts that are known to be in the target class.
    std::vector<std::string> terms;    ///< The terms of the lexicons.
};

/// Each post's similarity to the hints, from 0 to 1. The scores rank posts and are not probabilities. Empty if no post
/// is similar to the hints at all.
std::vector<float> coldStartScores(const ml::Corpus& corpus, const ColdStartHints& hints);

} // namespace crivo::sampling
