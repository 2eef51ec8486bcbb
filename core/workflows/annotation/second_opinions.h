#pragma once

#include "core/project/project.h"

// Which of other people's audit posts someone should be given. Each function gives at most `count`, none of which the
// person has had or seen anything about.

namespace crivo {

/// Those that were skipped, unclear or tied. They are mostly the borderline ones, so every estimate needs them.
/// What someone else set aside in one of the person's phases is among them too.
std::vector<PostKey> undecidedAudits(const Project& project, MemberId annotator, std::size_t count);

enum class Turn {
    Own, ///< Leave the posts that someone on another copy is first in line for.
    Any,
};

/// Those that have gone to fewer people than the project asks for.
std::vector<PostKey> secondOpinions(const Project& project, MemberId annotator, std::size_t count, Turn turn);

} // namespace crivo
