#pragma once

#include "core/formats/format.h"

namespace crivo::formats {

/// Whether the source starts as JSON or JSON Lines does, whatever its name.
bool isJson(const Input& input);

void readJson(const Input& input, RowSink& sink);

} // namespace crivo::formats
