#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace crivo::sampling {

struct Candidate {
    std::size_t post = 0; ///< Its position in the corpus.
    float priority = 0;
};

/// The `count` posts of highest priority, best first, leaving out `excluded`, which is ascending.
std::vector<Candidate> shortlist(std::span<const float> priorities, std::span<const std::size_t> excluded,
                                 std::size_t count);

} // namespace crivo::sampling
