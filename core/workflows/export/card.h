#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/workflows/export/export_job.h"

// The README.md that describes a dataset or a model on the Hugging Face Hub.

namespace crivo {

inline constexpr const char* cardName = "README.md";

/// Adds the card to the job's folder: `metadata` as its YAML header, and then `markdown`. `kind` is the export's name.
void addCard(ExportJob& job, std::string_view kind, const nlohmann::ordered_json& metadata, const QString& markdown);

/// Whether a folder has a card of this kind that nobody has edited. Its last line holds a hash of the rest.
bool hasUntouchedCard(const QString& folder, std::string_view kind);

} // namespace crivo
