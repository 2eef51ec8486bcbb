#include "core/sampling/shuffle.h"

namespace crivo::sampling {

// Fisher-Yates over an array that is never built: only the places that differ from their own index are kept.
std::optional<std::int64_t> Shuffle::next() {
    if (left_ == 0)
        return std::nullopt;
    const std::int64_t position = std::uniform_int_distribution<std::int64_t>(0, --left_)(random_);
    const std::int64_t drawn = at(position);
    moved_[position] = at(left_);
    moved_.erase(left_);
    return drawn;
}

std::int64_t Shuffle::at(std::int64_t position) const {
    const auto found = moved_.find(position);
    return found == moved_.end() ? position : found->second;
}

std::size_t roundAtRandom(double value, Random& random) {
    return static_cast<std::size_t>(value + std::uniform_real_distribution<>()(random));
}

} // namespace crivo::sampling
