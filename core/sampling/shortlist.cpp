#include "core/sampling/shortlist.h"

#include <algorithm>
#include <limits>

namespace crivo::sampling {

// Candidates are collected until there are twice as many as needed, and are then cut back. The minimum priority rises
// with each cut, so nearly every post costs one comparison.
std::vector<Candidate> shortlist(std::span<const float> priorities, std::span<const std::size_t> excluded,
                                 std::size_t count) {
    const auto better = [](const Candidate& a, const Candidate& b) {
        return a.priority != b.priority ? a.priority > b.priority : a.post < b.post;
    };
    std::vector<Candidate> best;
    float bar = -std::numeric_limits<float>::infinity();
    const auto cut = [&] {
        if (best.size() <= count)
            return;
        std::ranges::nth_element(best, best.begin() + static_cast<std::ptrdiff_t>(count), better);
        bar = best[count].priority;
        best.resize(count);
    };

    for (std::size_t post = 0; post < priorities.size(); ++post) {
        if (priorities[post] <= bar || std::ranges::binary_search(excluded, post))
            continue;
        best.push_back({post, priorities[post]});
        if (best.size() > 2 * count)
            cut();
    }
    cut();
    std::ranges::sort(best, better);
    return best;
}

} // namespace crivo::sampling
