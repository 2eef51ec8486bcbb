#pragma once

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

/// With no choice, the project goes without. Only a lead may make another choice than the present one.
void chooseEncoder(Project& project, MemberId member, const std::optional<EncoderChoice>& choice);

} // namespace crivo
