#pragma once

#include "core/base/progress.h"

namespace crivo {

/// Reports to `whole` as the part of its work that lies between two shares.
inline Progress part(const Progress& whole, double from, double to) {
    return [whole, from, to](double share) { whole(from + share * (to - from)); };
}

} // namespace crivo
