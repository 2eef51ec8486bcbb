#pragma once

#include "core/workflows/maintenance/erasure.h"
#include "db/erasure.h"

namespace crivo {

struct ErasurePlan {
    db::Erase tombstone;
    db::ErasedTexts texts;
    std::set<std::string, std::less<>> words; ///< The texts themselves.
    ErasureReach reach;                       ///< Without what is out of reach.
};

/// Finds all of a project that holds the words to erase, and changes nothing. Throws as reachOf() does.
ErasurePlan planErasure(const Project& project, const Erasure& erasure);

/// The posts, notes and guidelines that repeat the words and stay. It reads every post, before or after the erasure.
std::vector<OutOfReach> findQuotations(const Project& project, const ErasurePlan& plan);

/// Adds the hashes by which a text's copies are known.
void addErasedText(db::ErasedTexts& texts, std::string_view text);

} // namespace crivo
