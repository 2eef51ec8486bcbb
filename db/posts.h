#pragma once

#include <functional>

#include "db/records.h"
#include "db/sqlite.h"

namespace crivo::db {

/// Adds a post as the payload of an import. Returns nullopt if its id is taken.
std::optional<PostKey> addPost(Connection& file, ChangeKey import, const PostView& post);

/// A row with the columns id, text, parent, thread, title, author, date and extra.
template <class Text>
BasicPost<Text> keylessPostIn(const Rows& row) {
    const auto text = [&](int column) { return row.get<Text>(column); };
    return {{}, text(0), text(1), text(2), text(3), text(4), text(5), text(6), text(7)};
}

std::optional<PostKey> findPost(const Connection& file, std::string_view id);
std::optional<Post> readPost(const Connection& file, PostKey key);
std::string postId(const Connection& file, PostKey key);

/// Visits the posts after a key, in the order of import.
void forEachPost(const Connection& file, PostKey after, const std::function<void(const PostView&)>& visit);

/// Like forEachPost(), but reads only the texts, which is faster.
void forEachText(const Connection& file, PostKey after, const std::function<void(PostKey, std::string_view)>& visit);

/// The keys of all posts, ascending.
std::vector<PostKey> allPosts(const Connection& file);

/// The posts that an import added and that are still there, ascending.
std::vector<PostKey> postsOfImport(const Connection& file, ChangeKey import);

std::int64_t countPosts(const Connection& file);
/// The same, but it stops at `limit`, which saves reading a whole index.
std::int64_t countPostsUpTo(const Connection& file, std::int64_t limit);
PostKey lastPost(const Connection& file);

/// A fingerprint of the posts up to a key. While it stays the same, whatever was computed from them is still valid.
std::string lineage(const Connection& file, PostKey upTo);

} // namespace crivo::db
