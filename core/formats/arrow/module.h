#pragma once

#include "core/formats/parquet/parquet.h"

namespace crivo::formats {

/// As readParquet() and writeParquet().
void readWithArrow(const Input& input, RowSink& sink);
std::unique_ptr<TableWriter> writeWithArrow(const QString& path, std::span<const TableColumn> columns);

/// The key of a file's metadata under which Hugging Face `datasets` describes the columns, as JSON.
constexpr const char* featuresKey = "huggingface";

} // namespace crivo::formats
