#pragma once

#include "core/formats/format.h"

namespace crivo::formats {

/// Plain text with one post on each line, as a table with the one column `text`.
void readLines(const Input& input, RowSink& sink);

} // namespace crivo::formats
