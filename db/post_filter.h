#pragma once

#include "db/records.h"
#include "db/sqlite.h"

namespace crivo::db {

/// Conditions on people's work, all of which a post must meet.
struct PostFilter {
    std::optional<MemberId> annotator; ///< Whose work the other conditions look at. Anyone's if empty.
    bool touched = false;              ///< The post has some work at all.
    std::optional<State> state;        ///< State::None asks for posts with no answer.
    bool noted = false;
    std::int64_t dimension = 0;
    Labels anyOf; ///< Unless empty, an answer to `dimension` has one of these.
};

/// Returns the posts that match the filter. `posts` must be in ascending order.
std::vector<PostKey> filterPosts(const Connection& file, std::vector<PostKey> posts, const PostFilter& filter);

} // namespace crivo::db
