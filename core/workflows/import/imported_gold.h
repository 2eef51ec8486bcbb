#pragma once

#include <set>

#include "core/project/project.h"

namespace crivo {

/// Withdraws the votes that earlier imports of Crivo's gold export gave to `posts`, wherever the other votes now lead
/// to the same gold. Returns how many. Call it once `import` has recorded its labels; `act` is what it will store.
///
/// The withdrawals are part of `import`, so undoing it brings the votes back. Only a lead's import withdraws any.
std::int64_t withdrawRedundantGold(Project& project, const db::Change& import, const db::Import& act,
                                   const std::set<PostKey>& posts);

} // namespace crivo
