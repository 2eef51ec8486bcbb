#pragma once

#include "core/workflows/export/export_job.h"

namespace crivo {

/// Writes a folder that `datasets.load_dataset` opens: gold and annotations in Parquet, split alike, and a card made
/// from the report. Annotators always go by their pseudonyms. No label is left out: what belongs in none of the three
/// splits goes into a fourth, "other".
void writeDataset(ExportJob& job);

/// The names of all the files that it may write.
QStringList datasetFiles();

} // namespace crivo
