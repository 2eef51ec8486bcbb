#pragma once

#include "db/changes.h"
#include "db/sqlite.h"

/// Several imports can bring the same id: files overlap, and copies import while offline. The earliest import's row is
/// used, and the others are kept as spares in case it is undone, so every copy ends with the same posts.
namespace crivo::db {

/// Adds a post of an import made in another copy. Returns whether its id now refers to a different text.
bool addOrSpare(Connection& file, ChangeKey import, const PostView& post);

/// Records that the latest import also has a post that an earlier import added. Returns false if that was recorded
/// already.
bool addSpare(Connection& file, ChangeKey import, const PostView& post);

/// Whether an import other than this one gives the id this text.
bool isHeldElsewhere(const Connection& file, ChangeKey import, std::string_view id, TextMark mark);

/// Removes an import's posts and context posts, except those that another import has too. Call clearState()
/// first, since nothing may refer to them.
void removePostsOf(Connection& file, ChangeKey import);

/// Two imports that gave the same ids to different texts.
struct Clash {
    std::string standing; ///< The names of their files.
    std::string hidden;
    std::int64_t posts = 0;
    std::string example; ///< One of the ids.
};
std::vector<Clash> readClashes(const Connection& file);

} // namespace crivo::db
