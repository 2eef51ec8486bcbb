#pragma once

#include "core/formats/format.h"
#include "core/formats/table_writer.h"

// Apache Arrow does the work, in the module that core/formats/arrow builds. Arrow links dozens of libraries, so the
// module is loaded only when a Parquet file is first read or written. If it is missing, these functions throw Error.

namespace crivo::formats {

bool isParquet(const Input& input);

/// A struct becomes a column for each member, as in `user.name`, a list of plain values a list, and anything deeper
/// JSON text. A Hugging Face ClassLabel is read as its name.
void readParquet(const Input& input, RowSink& sink);

/// An empty text is written as a missing value.
std::unique_ptr<TableWriter> writeParquet(const QString& path, std::span<const TableColumn> columns);

/// What the module offers, through its one exported function, `crivoParquetModule`.
struct ParquetModule {
    decltype(&readParquet) read;
    decltype(&writeParquet) write;
};

} // namespace crivo::formats
