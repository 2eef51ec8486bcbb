#pragma once

#include "core/formats/format.h"

namespace crivo::formats {

/// Whether a ZIP archive is an OpenDocument file.
bool isOdsArchive(const QString& path);

bool isOds(const Input& input);

/// Streams one sheet of an OpenDocument spreadsheet. Numbers and dates are read as stored, not as shown, and a formula
/// gives its saved result.
void readOds(const Input& input, RowSink& sink);

} // namespace crivo::formats
