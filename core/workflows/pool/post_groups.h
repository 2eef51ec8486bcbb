#pragma once

#include <unordered_map>

#include "core/ml/data/disjoint_sets.h"
#include "core/workflows/pool/post_corpus.h"

namespace crivo {

/// Finds the posts that must stay on one side of any split into training and test posts: duplicates, near-duplicates,
/// and the posts of a thread or of a chain of replies. It remembers the threads of the posts that it has read, so it
/// holds only while the project's posts stay the same.
class PostGroups {
public:
    enum class Threads {
        Together,
        /// No thread makes a group larger than a third of the posts. This is for models that must always train: with
        /// all labels in one group, nothing could be held out.
        UnlessLarge,
        Apart,
    };

    /// For each of the posts at `positions`, the place in that list of the first post of its group.
    ml::Positions of(const Project& project, const PostCorpus& posts, const ml::Positions& positions, Threads threads,
                     const Progress& progress = unwatched);

    /// The same for all posts of the corpus.
    ml::Positions of(const Project& project, const PostCorpus& posts, Threads threads,
                     const Progress& progress = unwatched);

    /// Takes note of a post that the caller has at hand, which saves reading it again.
    void add(const Project& project, Post post);

private:
    using Claims = std::unordered_map<std::string, std::size_t>;

    /// Joins `item` to the first item that claimed the name. Returns whether that is this one.
    bool claim(Claims& claims, const std::string& name, std::size_t item);

    ml::DisjointSets threads_;
    std::unordered_map<PostKey, std::size_t> items_;
    Claims byPost_;
    Claims byThread_;
};

} // namespace crivo
