#pragma once

#include <QJsonObject>
#include <filesystem>

#include "core/base/progress.h"
#include "core/project/project.h"

namespace crivo {

/// The pretrained encoder of a project. The choice travels with the project, and the encoder itself does not.
struct EncoderChoice {
    QString name; ///< On the hub, or else just the last part of its folder's path.
    bool onHub = false;
    std::string fingerprint;
    std::size_t width = 0;

    bool operator==(const EncoderChoice&) const = default;
};

std::optional<EncoderChoice> chosenEncoder(const Project& project);

/// The folder of the project's encoder, if this machine has it. It never uses the network, and never follows a path
/// that came with the project.
std::optional<std::filesystem::path> localEncoder(const Project& project);

/// How many bytes fetchEncoder() would download. It asks the hub only about an encoder that is not on this machine.
std::int64_t downloadSize(const QString& nameOrFolder);

/// Downloads an encoder if need be, and has the trainer try it. Call it only for a name that the person has typed or
/// been shown. Throws Error if it cannot be had or is damaged. Any thread may call it.
EncoderChoice fetchEncoder(const QString& nameOrFolder, const Progress& progress = unwatched);

/// With no choice, the project goes without. Only a lead may make another choice than the present one.
void chooseEncoder(Project& project, MemberId member, const std::optional<EncoderChoice>& choice);

/// What the trainer's jobs on a project are asked with: its path, and its encoder if this machine has that.
QJsonObject trainerRequest(const Project& project);

} // namespace crivo
