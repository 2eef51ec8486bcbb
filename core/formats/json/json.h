#pragma once

#include "core/formats/format.h"

namespace crivo::formats {

/// Whether the source is JSON or JSON Lines, whatever its name.
bool isJson(const Input& input);

void readJson(const Input& input, RowSink& sink);

} // namespace crivo::formats
