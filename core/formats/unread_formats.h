#pragma once

#include "core/formats/source.h"

namespace crivo::formats {

/// Throws BadInput, with the format's name and a way to convert it, if the source is in a known format that Crivo does
/// not read. Otherwise such a file would be read as one post on each line, or be blamed on its encoding.
void refuseUnreadFormat(const Source& source);

} // namespace crivo::formats
