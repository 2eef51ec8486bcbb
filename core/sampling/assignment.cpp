#include "core/sampling/assignment.h"

#include <algorithm>
#include <ranges>

namespace crivo::sampling {

std::vector<std::vector<std::size_t>> assign(std::size_t posts, std::size_t people, std::size_t shared,
                                             Overlap overlap) {
    std::vector<std::size_t> loads(people);
    std::vector<std::size_t> meetings(people * people);
    std::vector<std::vector<std::size_t>> holders(posts);
    for (std::size_t post = 0; post < posts; ++post) {
        const std::size_t together = overlap == Overlap::Common ? people : std::min<std::size_t>(2, people);
        std::vector<std::size_t>& chosen = holders[post];
        while (chosen.size() < (post < shared ? together : 1)) {
            const auto claim = [&](std::size_t person) {
                return std::tuple(std::ranges::count(chosen, person), loads[person],
                                  chosen.empty() ? 0 : meetings[chosen.front() * people + person],
                                  (person + post) % people);
            };
            chosen.push_back(std::ranges::min(std::views::iota(std::size_t{0}, people), {}, claim));
            ++loads[chosen.back()];
        }
        ++meetings[chosen.front() * people + chosen.back()];
        ++meetings[chosen.back() * people + chosen.front()];
    }
    return holders;
}

} // namespace crivo::sampling
