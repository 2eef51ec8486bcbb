#pragma once

#include "db/error.h" // Error and Message are in the lowest layer, so that all layers share them.

namespace crivo {

/// The message to show for any exception, including one that is not an Error.
inline QString messageOf(const std::exception& failure) {
    if (dynamic_cast<const std::bad_alloc*>(&failure))
        return Message::tr("Crivo ran out of memory. No label was lost. Close other programs and try again.");
    return QString::fromUtf8(failure.what());
}

} // namespace crivo
