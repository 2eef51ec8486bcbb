#pragma once

#include <cstddef>
#include <cstdint>
#include <ranges>
#include <span>
#include <string_view>
#include <vector>

#include "core/ml/data/posts.h"
#include "core/ml/features/vocabulary.h"

namespace crivo::ml {

/// One token of a post.
struct WordOccurrence {
    WordId word = 0;
    bool first = false; ///< Whether the post has not had this word before.
};

/// The posts of a project as the filter sees them. A post is known by its position, in the order added.
///
/// Threads may share a corpus while none adds to it.
class Corpus {
public:
    /// A token as it is stored. Its word is a place in its block's list.
    struct Packed {
        std::uint16_t word : 15;
        std::uint16_t first : 1;
    };

    /// Neighbouring posts, with few enough distinct words that a token takes two bytes.
    struct Block {
        std::vector<WordId> words;
        std::vector<Packed> tokens;

        void transfer(Archive& archive) { archive(words, tokens); }
    };

    void add(std::string_view text);

    /// Gives the same as adding its posts one by one, so threads can each read a part.
    void append(Corpus later);

    std::size_t size() const { return posts_.size(); }

    /// How alike two posts are, from 0 (no word in common) to 1 (the same words). Near-copies are above 0.6.
    float similarity(std::size_t a, std::size_t b) const;

    /// The same for posts that are the same once cleaned, in any corpus.
    std::uint64_t fingerprint(std::size_t post) const;

    const Block& blockOf(std::size_t post) const { return blocks_[posts_[post].block]; }
    std::span<const Packed> packed(std::size_t post) const {
        return std::span(blockOf(post).tokens).subspan(posts_[post].start, posts_[post].length);
    }

    /// A random-access range of a post's Occurrences, in order. Valid until the corpus grows.
    auto tokens(std::size_t post) const {
        return std::views::transform(packed(post), [words = blockOf(post).words.data()](Packed token) {
            return WordOccurrence{words[token.word], token.first != 0};
        });
    }

    /// The value that each of a post's features has. It is smaller in longer posts.
    float featureValue(std::size_t post) const { return posts_[post].featureValue; }

    const Vocabulary& vocabulary() const { return vocabulary_; }

    void transfer(Archive& archive);

private:
    struct Post {
        std::uint32_t block;
        std::uint32_t start : 21;
        std::uint32_t length : 11;
        float featureValue;
    };

    /// What add() knows of a word in the last block.
    struct WordState {
        std::uint32_t posts = 0;    ///< How many the corpus had with the last one that has the word.
        std::uint16_t place = 0;    ///< In the block's list.
        std::uint16_t features = 0; ///< Zero while the block does not have the word.
    };

    void startBlock();

    Vocabulary vocabulary_;
    std::vector<Block> blocks_;
    std::vector<Post> posts_;
    std::vector<WordState> wordStates_; // By word. Empty unless add() may go on with the last block.
};

} // namespace crivo::ml
