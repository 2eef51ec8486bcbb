#pragma once

#include "core/base/progress.h"
#include "core/ml/features/corpus.h"
#include "core/project/project.h"

namespace crivo {

/// A project's posts, ready for the filter.
struct PostCorpus {
    ml::Corpus corpus;
    std::vector<PostKey> keys;        ///< By position, and ascending.
    std::vector<std::uint64_t> texts; ///< The key of each post in the cache of embeddings.
    std::string lineage;

    std::optional<std::size_t> positionOf(PostKey post) const;
    std::vector<std::size_t> positionsOf(const std::vector<PostKey>& posts) const;

    /// Whether the project still has these posts. It may have newer ones too.
    bool holdsFor(const Project& project) const;
};

/// Returns all the project's posts. Posts that are in the project's cache, or in a corpus that is still in use, are not
/// read again. If nothing has changed, that same corpus is returned. Any thread may call it.
std::shared_ptr<const PostCorpus> readCorpus(const Project& project, const Progress& progress = unwatched);

} // namespace crivo
