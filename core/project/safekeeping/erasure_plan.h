#pragma once

#include "core/project/safekeeping/erasure.h"
#include "db/erasure.h"

namespace crivo {

struct ErasurePlan {
    db::Erase tombstone;
    db::ErasedTexts texts;
    ErasureReach reach; ///< Of what is out of reach, it has only what is inside the project.
};

/// Finds all of a project that holds the words to erase, and changes nothing. Throws as reachOf() does.
ErasurePlan planErasure(const Project& project, const Erasure& erasure);

/// Adds the hashes by which a text's copies are known.
void addErasedText(db::ErasedTexts& texts, std::string_view text);

} // namespace crivo
