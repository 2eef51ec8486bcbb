#pragma once

#include "core/project/project.h"

// Which of other people's audit posts someone should be given. Each function gives at most `count`, none of which the
// person has had or seen anything about.

namespace crivo {

/// Audit posts that were skipped, unclear or tied. They are mostly the borderline ones, so every estimate needs them.
/// It also includes posts that someone else skipped or marked unclear in one of this person's phases.
std::vector<PostKey> undecidedAudits(const Project& project, MemberId annotator, std::size_t count);

enum class Turn {
    Own, ///< Leave the posts that someone on another copy is first in line for.
    Any,
};

/// Audit posts that have gone to fewer people than the project asks for.
std::vector<PostKey> secondOpinions(const Project& project, MemberId annotator, std::size_t count, Turn turn);

} // namespace crivo
