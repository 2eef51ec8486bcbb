#pragma once

#include "core/project/project.h"

namespace crivo {

/// Like recordExposure(), for a suggestion. It also keeps what was suggested, since a later model may suggest
/// otherwise.
void recordSuggestion(Project& project, MemberId viewer, const Post& post, const Answers& suggested);

/// What each person was suggested for one dimension of each post.
std::map<std::pair<PostKey, MemberId>, Choice> readSuggestions(const Project& project, std::size_t dimension);

} // namespace crivo
