#pragma once

#include <cstdint>
#include <string_view>

namespace crivo {

/// XXH3. It is the same on every machine and in every release, so ids and stored models may depend on it.
///
/// The seed is a salt, or the hash of what came before. Never pass a length or another small number that is part of an
/// identity: for up to 8 bytes, a small change of the seed undoes a small change of the bytes.
std::uint64_t stableHash(std::string_view bytes, std::uint64_t seed = 0);

} // namespace crivo
