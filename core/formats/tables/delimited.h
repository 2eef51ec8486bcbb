#pragma once

#include "core/formats/format.h"

namespace crivo::formats {

/// Whether the source is CSV or TSV, and not plain text that happens to have commas in it.
bool isDelimited(const Input& input);

/// Reads a table whose cells are separated by commas, tabs, semicolons or bars, with or without quoting.
void readDelimited(const Input& input, RowSink& sink);

} // namespace crivo::formats
