#pragma once

#include "core/formats/format.h"

namespace crivo::formats {

bool isArff(const Input& input);

/// Reads Weka's format. Each attribute is a column, and `?` is a missing value.
void readArff(const Input& input, RowSink& sink);

} // namespace crivo::formats
