#pragma once

#include "core/workflows/maintenance/erasure.h"
#include "db/erasure.h"

namespace crivo {

struct ErasurePlan {
    db::Erase tombstone;
    db::ErasedTexts texts;
    std::set<std::string, std::less<>> words; ///< The texts themselves.
    ErasureReach reach;                       ///< Its list of places that are out of reach is left empty.
};

/// Finds everything in a project that holds the text to erase, and changes nothing. Throws as reachOf() does.
ErasurePlan planErasure(const Project& project, const Erasure& erasure);

/// The posts, notes and guidelines that quote the erased text and are not erased themselves. It reads every post,
/// before or after the erasure.
std::vector<OutOfReach> findQuotations(const Project& project, const ErasurePlan& plan);

/// Adds the hashes that identify copies of a text.
void addErasedText(db::ErasedTexts& texts, std::string_view text);

} // namespace crivo
