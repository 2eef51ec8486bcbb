#pragma once

#include <cstdint>
#include <string_view>

namespace crivo {

/// XXH3. It is the same on every machine and in every release, so ids and stored models may rest on it.
std::uint64_t stableHash(std::string_view bytes, std::uint64_t seed = 0);

} // namespace crivo
