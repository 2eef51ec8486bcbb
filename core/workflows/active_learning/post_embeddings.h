#pragma once

#include "core/ml/features/embedding_cache.h"
#include "core/workflows/active_learning/encoder_choice.h"
#include "core/workflows/active_learning/model_snapshot.h"

namespace crivo {

/// Where all of this user's projects keep their embeddings, by content. It is private to the user.
std::filesystem::path embeddingFolder();

/// Follows what the cache has for a project's posts.
class PostEmbeddings {
public:
    /// Null without an encoder. It is the same object as last time unless the posts or the cache have changed.
    std::shared_ptr<const ml::Embeddings> update(const Project& project,
                                                 const std::shared_ptr<const PostCorpus>& posts);

    /// The embeddings of other texts, as of the last update.
    std::shared_ptr<const ml::Embeddings> of(std::span<const std::uint64_t> keys) const;

private:
    std::optional<EncoderChoice> encoder_;
    std::optional<ml::EmbeddingCache> cache_;
    ml::Embeddings::SharedHeads heads_;
    std::shared_ptr<const PostCorpus> posts_;
    std::shared_ptr<const ml::Embeddings> embeddings_;
};

/// Removes from the cache the embeddings of texts that the project has had on this machine, and has no longer. An
/// erasure must be followed by it. Throws Error if the cache cannot be written.
void forgetVanishedEmbeddings(const Project& project);

} // namespace crivo
