#pragma once

#include "core/project/project.h"

namespace crivo {

/// Replaces the scheme, even if it is in use. Answers follow their labels through renames, reorderings and merges. A
/// draft that would lose answers, by dropping a label or a dimension in use, is refused.
void reviseScheme(Project& project, MemberId author, const Scheme& draft);

/// One person's work on a post that predates a dimension, or its present guidelines.
struct Outdated {
    PostKey post{};
    MemberId annotator{};
};

/// The outdated work on a dimension, without posts that are already back in a queue.
std::vector<Outdated> outdatedWork(const Project& project, std::size_t dimension);

/// Puts posts back in the queues of those who labelled them. Their answers stand until they give new ones.
void sendBack(Project& project, MemberId author, const std::vector<Outdated>& work);

} // namespace crivo
