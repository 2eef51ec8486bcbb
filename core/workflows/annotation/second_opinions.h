#pragma once

#include "core/project/project.h"

// Which of other people's audit posts someone should be given. Each function gives at most `count`, none of which the
// person has had or seen anything about.

namespace crivo {

/// The posts that needed someone at one moment, oldest first. Finding them reads the whole audit, so a server does that
/// in the background, and the functions below then look at these alone. It may be stale: each is checked again.
struct OpinionShortlist {
    std::vector<PostKey> abandoned;
    std::vector<PostKey> tied;
    std::vector<PostKey> awaiting;
};

OpinionShortlist shortlistOpinions(const Project& project);

/// Audit posts that were skipped, unclear or tied. They are mostly the borderline ones, so every estimate needs them.
/// It also includes posts that someone else skipped or marked unclear in one of this person's phases.
std::vector<PostKey> undecidedAudits(const Project& project, MemberId annotator, std::size_t count,
                                     const OpinionShortlist* shortlist);

enum class Turn {
    Own, ///< Leave the posts that someone on another copy is first in line for.
    Any,
};

/// Audit posts that have gone to fewer people than the project asks for.
std::vector<PostKey> secondOpinions(const Project& project, MemberId annotator, std::size_t count, Turn turn,
                                    const OpinionShortlist* shortlist);

} // namespace crivo
