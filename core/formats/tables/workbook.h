#pragma once

#include "core/formats/format.h"

namespace crivo::formats {

/// Whether a ZIP archive is an xlsx workbook.
bool isWorkbookArchive(const QString& path);

/// Also true for workbooks that readWorkbook() cannot read, so that it can explain why.
bool isWorkbook(const Input& input);

/// Streams one sheet of an xlsx workbook. Numbers keep every digit, and a formula gives its saved result.
void readWorkbook(const Input& input, RowSink& sink);

} // namespace crivo::formats
