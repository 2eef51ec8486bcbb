#pragma once

#include <cstddef>
#include <vector>

namespace crivo::sampling {

/// Who gets the posts that go to more than one person.
enum class Overlap {
    Pairs,  ///< Two people each, and every two people share about as many.
    Common, ///< Everyone gets them.
};

/// For each post, the people who get it, counted from 0. The first `shared` posts overlap. Nobody gets two posts more
/// than anyone else.
std::vector<std::vector<std::size_t>> assign(std::size_t posts, std::size_t people, std::size_t shared,
                                             Overlap overlap);

} // namespace crivo::sampling
