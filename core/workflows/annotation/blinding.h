#pragma once

#include "core/project/project.h"

/// An answer is blind if its annotator saw no suggestion, score or other answer for the post first. These functions
/// decide what must stay hidden from whom, and record what was shown.
namespace crivo {

/// Audit posts, second opinions and gold checks are blind for everyone: they never come with a suggestion.
bool isBlindPost(const Project& project, PostKey post);

/// Whether it is a blind post that this person holds and has not answered yet. They may then be shown no score and no
/// answer for it, whatever they ask to see.
bool isBlindTo(const Project& project, MemberId viewer, PostKey post);

/// All the posts for which isBlindTo() holds.
std::set<PostKey> postsBlindTo(const Project& project, MemberId viewer);

/// The list without the posts that are blind to the viewer.
std::vector<PostKey> withoutBlindPosts(const Project& project, MemberId viewer, std::vector<PostKey> posts);

/// Records that someone has been shown a suggestion, a score or others' answers for these posts.
void recordExposure(Project& project, MemberId viewer, const std::vector<PostKey>& posts);

/// Call this when someone is shown figures that rest on everyone's answers, such as agreement or prevalence. How those
/// moved tells them what others said of the posts that they have answered, so a later change of mind is not blind.
void recordFiguresSeen(Project& project, MemberId viewer);

/// Call this before showing a list that gives away how its posts were answered. It returns withoutBlindPosts(), and
/// records the exposure to those.
std::vector<PostKey> reveal(Project& project, MemberId viewer, std::vector<PostKey> posts);

} // namespace crivo
