#pragma once

#include <filesystem>

#include <nlohmann/json.hpp>

#include "core/base/progress.h"
#include "core/workflows/active_learning/encoder_choice.h"

namespace crivo {

/// The folder of the project's encoder, if this machine has it. It never uses the network, and never follows a path
/// that came with the project.
std::optional<std::filesystem::path> localEncoder(const Project& project);

/// How many bytes fetchEncoder() would download. It asks the hub only about an encoder that may not be whole on this
/// machine.
std::int64_t downloadSize(const QString& nameOrFolder, const Progress& progress = unwatched);

/// Downloads an encoder if need be, and has the trainer try it. Call it only for a name that the person has typed or
/// been shown. Throws Error if it cannot be had or is damaged. One that Crivo cannot run is refused before its
/// weights are downloaded. Any thread may call it.
EncoderChoice fetchEncoder(const QString& nameOrFolder, const Progress& progress = unwatched);

/// The start of every request to the trainer: the project's path, and its encoder if this machine has that.
nlohmann::json trainerRequest(const Project& project);

} // namespace crivo
