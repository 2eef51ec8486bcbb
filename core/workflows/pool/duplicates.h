#pragma once

#include "core/ml/features/duplicates.h"
#include "core/workflows/pool/post_corpus.h"

namespace crivo {

/// ml::groupDuplicates() for a project's posts, kept in its cache until they change.
std::vector<std::uint32_t> duplicateGroups(const Project& project, const PostCorpus& posts, ml::DuplicateKind likeness,
                                           const Progress& progress = unwatched);

/// The other posts in this post's duplicate group, ascending. The first call after an import groups all posts, so call
/// it on a worker thread.
std::vector<PostKey> duplicatesOf(const Project& project, const PostCorpus& posts, PostKey post,
                                  ml::DuplicateKind likeness = ml::DuplicateKind::Near);

} // namespace crivo
