#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"

namespace crivo {

/// The posts whose text or author has all the words typed, whatever their case and accents, and the post with that id.
/// A word of three letters or more also finds those that it begins, and double quotes ask for an exact phrase. Nothing
/// else is syntax. Ascending, and nothing at all for an empty query.
std::optional<std::vector<PostKey>> searchPosts(const Project& project, std::string_view typed,
                                                const Progress& progress = unwatched);

/// The matches near the start of the first posts, found without the index. For a common word they are enough to fill a
/// screen, long before the index has listed all.
std::vector<PostKey> searchFirstPosts(const Project& project, std::string_view typed);

struct FreeAnswerMatches {
    std::vector<PostKey> own;
    std::vector<PostKey> others;
};

/// The posts with a free answer that matches in the same way, by this person and by others. Each list ascends.
FreeAnswerMatches searchFreeAnswers(const Project& project, std::string_view typed, MemberId annotator);

/// Brings the index up to date ahead of the first search.
void prepareSearch(const Project& project, const Progress& progress = unwatched);

} // namespace crivo
