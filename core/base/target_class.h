#pragma once

#include <algorithm>

#include "core/base/choice.h"

namespace crivo {

/// Whether an answer has any of the `target` labels, which are the target class.
inline bool isTarget(const Choice& choice, const Choice& target) {
    return std::ranges::find_first_of(choice, target) != choice.end();
}

} // namespace crivo
