#pragma once

#include "core/project/project.h"

namespace crivo {

struct MemberCounts {
    Member member;
    std::int64_t labelled = 0; ///< Without practice. Checks count, or the number would give them away.
    std::int64_t skipped = 0;
    std::int64_t unclear = 0;
    std::int64_t open = 0; ///< Given to them, and not yet dealt with.
};

struct Status {
    std::int64_t posts = 0;
    std::int64_t labelled = 0; ///< With a vote or a ruling. Answers to checks and practice posts are not votes.
    std::vector<MemberCounts> members;
};

Status status(const Project& project);

/// Unlike status(), this is instant in a project of any size.
bool hasPosts(const Project& project);

/// A member's role for display: lead or annotator, and what they are left out of.
QString roleOf(const Member& member);

} // namespace crivo
