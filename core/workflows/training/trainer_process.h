#pragma once

#include <nlohmann/json.hpp>

#include "core/base/json_node.h"
#include "core/base/progress.h"

namespace crivo {

/// Runs a job of app/trainer in `crivo-trainer`, a child process of low priority, and waits for its result.
///
/// Any thread may call it. It throws the job's Error, or one that says that the trainer is missing or was killed. If
/// `progress` throws, the trainer is ended first.
JsonNode runTrainer(const QString& job, const nlohmann::json& request, const Progress& progress = unwatched);

} // namespace crivo
