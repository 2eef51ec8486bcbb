#pragma once

#include "db/changes.h"
#include "db/sqlite.h"

/// Several imports can bring the same id: files overlap, and copies import while offline. The earliest import's row
/// stands, and the others are kept in case it is undone, so every copy ends with the same posts.
namespace crivo::db {

/// Adds a post of an import made in another copy. Returns whether its id now stands for another text than it did.
bool addOrSpare(Connection& file, ChangeKey import, const PostView& post);

/// Notes that the latest import has a post too that an earlier one brought. Returns false if that was noted already.
bool addSpare(Connection& file, ChangeKey import, const PostView& post);

/// Whether an import other than this one gives the id this text.
bool isHeldElsewhere(const Connection& file, ChangeKey import, std::string_view id, TextMark mark);

/// Removes an import's posts, except those that another import has too.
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
