#pragma once

#include "core/project/project.h"

namespace crivo {

/// Records `act` with these posts in it, unless there are none.
void recordServing(Project& project, MemberId author, const std::vector<PostKey>& posts, db::Serve act,
                   std::string_view payload = {});

/// Takes back those of these posts that the annotator has not finished.
void recordRelease(Project& project, MemberId lead, MemberId annotator, const std::vector<PostKey>& posts);

/// What a uniform draw must record of its pool, so that any copy can tell later which posts were in it.
db::Pool poolNow(const Project& project, std::int64_t size);

} // namespace crivo
