#include "core/ml/features/duplicates.h"

#include <algorithm>
#include <array>
#include <bit>

#include "core/base/parallel.h"
#include "core/ml/data/vectorized.h"
#include "core/ml/features/hashed_ngrams.h"

namespace crivo::ml {
namespace {

constexpr float nearCopy = 0.8F;
constexpr int fewestWords = 5; // In a shorter post, one word changes the meaning.

// Two posts meet in a band with probability J^3, for a Jaccard similarity J. At the threshold J is 2/3, so they meet in
// one of the eight bands 94 times in 100. With one word in twenty changed, they all but always do.
constexpr std::size_t bands = 8;
constexpr std::size_t hashesPerBand = 3;
using Sketch = std::array<std::uint32_t, bands>;

/// A post's distinct words, each as one bit.
struct WordBits {
    std::array<std::uint64_t, 3> bits{};
    int words = 0;
};

/// On all cores.
template <class Visit>
void forEachPost(std::size_t posts, Visit visit) {
    inParallel(posts, 8192, [&](std::size_t begin, std::size_t end) {
        for (std::size_t post = begin; post < end; ++post)
            visit(post);
    });
}

/// For each post, the first post that has the same key.
template <class KeyOf>
std::vector<std::uint32_t> firstWithSameKey(std::size_t posts, KeyOf keyOf) {
    constexpr std::uint32_t vacant = ~0U;
    std::vector<std::uint32_t> table(std::bit_ceil(2 * posts + 1), vacant);
    std::vector<std::uint32_t> first(posts);
    for (std::uint32_t post = 0; post < posts; ++post) {
        std::size_t slot = (extendHash(keyOf(post), 0) >> 32U) & (table.size() - 1);
        while (table[slot] != vacant && keyOf(table[slot]) != keyOf(post))
            slot = (slot + 1) & (table.size() - 1);
        first[post] = table[slot] = std::min(table[slot], post);
    }
    return first;
}

VECTORIZED Sketch sketchOf(const Corpus& corpus, std::size_t post) {
    static constexpr auto multipliers = [] {
        std::array<std::uint32_t, bands * hashesPerBand> odd{};
        std::uint64_t state = 1;
        for (std::uint32_t& multiplier : odd)
            multiplier = static_cast<std::uint32_t>((state = extendHash(state, 1)) >> 32U) | 1U;
        return odd;
    }();
    std::array<std::uint32_t, multipliers.size()> least{};
    least.fill(~0U);
    for (const WordOccurrence token : corpus.tokens(post)) {
        const std::uint32_t hash = corpus.vocabulary().hash(token.word);
        for (std::size_t i = 0; i < least.size(); ++i)
            least[i] = std::min(least[i], hash * multipliers[i]);
    }
    Sketch sketch{};
    for (std::size_t i = 0; i < least.size(); ++i)
        sketch[i % bands] = static_cast<std::uint32_t>(extendHash(sketch[i % bands], least[i]) >> 32U);
    return sketch;
}

WordBits wordBitsOf(const Corpus& corpus, std::size_t post) {
    WordBits found;
    for (const WordOccurrence token : corpus.tokens(post)) {
        const std::size_t bit = token.word % (64 * found.bits.size());
        found.bits[bit / 64] |= 1ULL << (bit % 64);
        found.words += token.first;
    }
    return found;
}

/// Never less than Corpus::similarity(), since each bit that only one post has stands for a word that only it has.
VECTORIZED float similarityBound(const WordBits& a, const WordBits& b) {
    int unshared = 0;
    for (std::size_t i = 0; i < a.bits.size(); ++i)
        unshared += std::popcount(a.bits[i] ^ b.bits[i]);
    return static_cast<float>(a.words + b.words - unshared) / static_cast<float>(a.words + b.words);
}

/// Posts with no word at all, such as a bare link or mention, say nothing of each other.
bool hasWords(const Corpus& corpus, std::size_t post) {
    return std::ranges::any_of(corpus.tokens(post), [&](WordOccurrence token) {
        const std::string_view form = corpus.vocabulary().form(token.word);
        return form != "@" && form != "://";
    });
}

std::vector<std::uint32_t> groupExactly(const Corpus& corpus, std::span<const std::size_t> posts) {
    std::vector<std::uint64_t> fingerprints(posts.size());
    forEachPost(posts.size(), [&](std::size_t post) {
        fingerprints[post] = hasWords(corpus, posts[post]) ? corpus.fingerprint(posts[post]) : post;
    });
    return firstWithSameKey(posts.size(), [&](std::size_t post) { return fingerprints[post]; });
}

} // namespace

std::vector<std::uint32_t> groupDuplicates(const Corpus& corpus, DuplicateKind kind, const Progress& progress) {
    return groupDuplicates(corpus, firstPositions(corpus.size()), kind, progress);
}

std::vector<std::uint32_t> groupDuplicates(const Corpus& corpus, std::span<const std::size_t> posts, DuplicateKind kind,
                                           const Progress& progress) {
    std::vector<std::uint32_t> groups = groupExactly(corpus, posts);
    if (kind == DuplicateKind::Exact)
        return groups;

    std::vector<WordBits> words(posts.size());
    std::vector met(bands, std::vector<std::uint32_t>(posts.size()));
    forEachPost(posts.size(), [&](std::size_t post) {
        words[post] = wordBitsOf(corpus, posts[post]);
        const Sketch sketch = sketchOf(corpus, posts[post]);
        for (std::size_t band = 0; band < bands; ++band)
            met[band][post] = sketch[band];
    });
    progress(0.4);

    // Each key is replaced by the first post that has it in that band.
    inParallel(bands, [&](std::size_t band) {
        met[band] = firstWithSameKey(posts.size(), [&keys = met[band]](std::size_t post) { return keys[post]; });
    });
    progress(0.7);

    // Most posts meet by chance, and the bound rules those out without reading them.
    const auto isNearCopy = [&](std::size_t a, std::size_t b) {
        return similarityBound(words[a], words[b]) >= nearCopy && corpus.similarity(posts[a], posts[b]) >= nearCopy;
    };
    for (std::uint32_t post = 0; post < posts.size(); ++post) {
        if (groups[post] != post) {
            groups[post] = groups[groups[post]];
        } else if (words[post].words >= fewestWords) {
            for (const std::vector<std::uint32_t>& band : met)
                if (groups[post] == post && band[post] != post && isNearCopy(post, groups[band[post]]))
                    groups[post] = groups[band[post]];
        }
    }
    return groups;
}

} // namespace crivo::ml
