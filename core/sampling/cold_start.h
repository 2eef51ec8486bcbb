#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/ml/features/corpus.h"

namespace crivo::sampling {

/// What is known of the target posts before a filter can be trained.
struct ColdStartHints {
    std::string target;                ///< The guidelines of the target labels,
    std::string others;                ///< and of the rest.
    std::vector<std::size_t> examples; ///< Posts that are known to be sought.
    std::vector<std::string> terms;    ///< Of the lexicons.
};

/// How like the hints each post is, from 0 to 1. It is a ranking, and no probability. Empty if no post is like them at
/// all.
std::vector<float> coldStartScores(const ml::Corpus& corpus, const ColdStartHints& hints);

} // namespace crivo::sampling
