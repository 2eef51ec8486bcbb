#pragma once

#include <cstdint>

#include "core/ml/augmentation/thesaurus.h"

namespace crivo::ml {

/// Easy data augmentation (Wei and Zou): up to four copies of a post, one each with synonyms replaced, synonyms
/// inserted, words swapped and words deleted. Each changes a tenth of the words, and at least one. The copies differ
/// from the post and from each other, and depend on nothing but the arguments.
std::vector<std::string> easyAugmentations(std::string_view post, const Thesaurus& thesaurus, std::uint64_t seed);

} // namespace crivo::ml
