#pragma once

#include "db/error.h" // Error and Message are in the lowest layer, so that all layers share them.

namespace crivo {

/// What to tell a person about any failure, also one that is no Error.
inline QString messageOf(const std::exception& failure) {
    if (dynamic_cast<const std::bad_alloc*>(&failure))
        return Message::tr("Crivo ran out of memory. No label was lost. Close other programs and try again.");
    return QString::fromUtf8(failure.what());
}

} // namespace crivo
