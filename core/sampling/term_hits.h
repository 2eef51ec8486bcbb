#pragma once

#include <functional>
#include <string>

#include "core/ml/features/corpus.h"

namespace crivo::sampling {

/// Visits each post that has a term, once for each of its terms, in the order of the corpus.
void forEachHit(const ml::Corpus& corpus, const std::vector<std::string>& terms,
                const std::function<void(std::size_t post, std::size_t term)>& visit);

} // namespace crivo::sampling
