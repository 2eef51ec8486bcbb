#pragma once

#include "core/project/project.h"

namespace crivo {

/// The pretrained encoder of a project. The choice travels with the project, and the encoder itself does not.
struct EncoderChoice {
    QString name; ///< On the hub, or else just the last part of its folder's path.
    bool onHub = false;
    std::string fingerprint;           ///< Of the checkpoint.
    std::size_t width = 0;             ///< Of an embedding.
    std::vector<std::string> adapters; ///< The ids of those that are merged into it. See adapters.h.
    std::vector<std::string> classes;  ///< Of a text classifier, whose scores then end each embedding.

    /// The fingerprint of the encoder with all that, under which its embeddings are cached.
    std::string adaptedFingerprint() const;

    bool operator==(const EncoderChoice&) const = default;
};

std::optional<EncoderChoice> chosenEncoder(const Project& project);

/// With no choice, the project goes without. Only a lead may make another choice than the present one.
void chooseEncoder(Project& project, MemberId member, const std::optional<EncoderChoice>& choice);

} // namespace crivo
