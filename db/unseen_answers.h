#pragma once

#include "db/records.h"
#include "db/sqlite.h"

namespace crivo::db {

/// The audit posts and second opinions that someone else has dealt with, and for which this person has been shown
/// nothing and has no open task. With `doneOnly`, just those that this person has dealt with too. Ascending.
std::vector<PostKey> postsWithUnseenAnswers(const Connection& file, MemberId viewer, bool doneOnly);

} // namespace crivo::db
