#pragma once

#include <cstdint>
#include <optional>
#include <random>
#include <unordered_map>

namespace crivo::sampling {

using Random = std::mt19937_64;

/// The numbers from 0 to size - 1 in a uniformly random order. The cost is proportional to how many are taken.
class Shuffle {
public:
    Shuffle(std::int64_t size, Random& random) : left_(size), random_(random) {}

    std::optional<std::int64_t> next();

private:
    std::int64_t at(std::int64_t position) const;

    std::int64_t left_;
    Random& random_;
    std::unordered_map<std::int64_t, std::int64_t> moved_;
};

/// Rounds up or down at random, so that the mean is `value`.
std::size_t roundAtRandom(double value, Random& random);

} // namespace crivo::sampling
