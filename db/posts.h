#pragma once

#include <functional>

#include "db/records.h"
#include "db/sqlite.h"

namespace crivo::db {

/// Adds a post as the payload of an import. Returns nullopt if its id is taken.
std::optional<PostKey> addPost(Connection& file, ChangeKey import, const PostView& post);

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
PostKey lastPost(const Connection& file);

/// The posts of a thread that were imported just before this one, nearest first.
std::vector<PostKey> earlierInThread(const Connection& file, const Post& post, int count);

/// A fingerprint of the posts up to a key. While it stays the same, whatever was computed from them is still valid.
std::string lineage(const Connection& file, PostKey upTo);

} // namespace crivo::db
