#pragma once

#include "core/formats/table_writer.h"

namespace crivo::formats {

/// Writes an xlsx workbook of one sheet, row by row. Every text is a text cell, so none can run as a formula or be
/// rounded as a number. A text that is too long for a cell is cut, and notes() says where. Too many rows are refused.
std::unique_ptr<TableWriter> writeWorkbook(const QString& path, const std::vector<std::string>& header);

} // namespace crivo::formats
