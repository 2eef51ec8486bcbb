#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"

namespace crivo {

/// Posts to erase: those with these ids, and all by this author, whose name must be exactly as imported.
struct Erasure {
    std::vector<std::string> posts;
    std::string author;
};

struct ErasureReach {
    std::int64_t posts = 0;
    std::int64_t labelled = 0;
};

/// What erasing would remove. Throws if an id or the author is unknown.
ErasureReach reachOf(const Project& project, const Erasure& erasure);

/// Removes the posts for good, with their labels and notes, and leaves a tombstone that refuses them from then on.
/// Then it calls finishErasures().
ErasureReach erase(Project& project, MemberId lead, const Erasure& erasure);

/// Whether the project has a tombstone, of its own or from a team mate, that finishErasures() has not seen to.
bool hasUnfinishedErasures(const Project& project);

/// Clears what was erased out of the file's free space, the backups and the caches. It is safe to repeat.
void finishErasures(const Project& project);

} // namespace crivo
