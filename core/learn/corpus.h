#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/learn/vocabulary.h"

namespace crivo::learn {

/// One token of a post.
struct Occurrence {
    WordId word : 31;
    WordId first : 1; ///< Whether the post has not had this word before.
};

/// The posts of a project as the filter sees them. A post is known by its position, in the order added.
///
/// Threads may share a corpus while none adds to it.
class Corpus {
public:
    /// A post counts for this many tokens, and the rest of it is not read.
    static constexpr std::size_t longestPost = 2000;

    void add(std::string_view text);
    std::size_t size() const { return posts_.size(); }

    /// How alike two posts are, from 0 (no word in common) to 1 (the same words). Near-copies are above 0.6.
    float similarity(std::size_t a, std::size_t b) const;

    /// The same for posts that are the same once cleaned, in any corpus.
    std::uint64_t fingerprint(std::size_t post) const;

    /// A post's tokens, in order. Valid until the next `add`.
    std::span<const Occurrence> tokens(std::size_t post) const {
        return std::span(blocks_[post / postsPerBlock]).subspan(posts_[post].start, posts_[post].length);
    }

    /// The value that each of a post's features has. It is smaller in longer posts.
    float featureValue(std::size_t post) const { return posts_[post].featureValue; }

    const Vocabulary& vocabulary() const { return vocabulary_; }

private:
    // In blocks, so that growing never needs room for two copies of all the tokens.
    static constexpr std::size_t postsPerBlock = 4096;

    struct Post {
        std::uint32_t start = 0;
        std::uint32_t length = 0;
        float featureValue = 0;
    };

    Vocabulary vocabulary_;
    std::vector<std::uint32_t> lastSeen_; // For each word, the number of posts when it last occurred.
    std::vector<std::vector<Occurrence>> blocks_;
    std::vector<Post> posts_;
};

} // namespace crivo::learn
