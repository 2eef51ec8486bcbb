#pragma once

#include "core/formats/records.h"
#include "core/workflows/export/export.h"

namespace crivo {

struct PredictSummary : ExportSummary {
    formats::ReadSummary read;
    QString model; ///< Says which model made the predictions, and what it lacked.
};

/// Runs the project's best model over any file of posts. Writes `id` and, for each dimension, the predicted answer and
/// a probability for each label. Throws if there is no model yet.
PredictSummary predictFile(Project& project, const QString& input, formats::ReadOptions options, const QString& output,
                           bool exact, const Progress& progress = unwatched);

} // namespace crivo
