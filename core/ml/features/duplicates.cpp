#include "core/ml/features/duplicates.h"

#include <algorithm>
#include <array>
#include <bit>

#include "core/base/parallel.h"
#include "core/ml/features/hashed_ngrams.h"

namespace crivo::ml {
namespace {

constexpr float nearCopy = 0.8F;
constexpr float leastInAGroup = 0.5F;     // Two near-copies of one post are at least this alike.
constexpr std::ptrdiff_t fewestWords = 5; // In a shorter post, one word changes the meaning.

// Two posts meet in a band with probability J^3, for a Jaccard similarity J. At the threshold J is 2/3, so they meet in
// one of the eight bands 94 times in 100. With one word in twenty changed, they all but always do.
constexpr std::size_t bands = 8;
constexpr std::size_t hashesPerBand = 3;
using Sketch = std::array<std::uint32_t, bands>;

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

Sketch sketchOf(const Corpus& corpus, std::size_t post) {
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

bool isLongEnough(const Corpus& corpus, std::size_t post) {
    return std::ranges::count_if(corpus.tokens(post), &WordOccurrence::first) >= fewestWords;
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

    const auto similarity = [&](std::size_t a, std::size_t b) { return corpus.similarity(posts[a], posts[b]); };
    std::vector<Sketch> sketches(posts.size());
    forEachPost(posts.size(), [&](std::size_t post) { sketches[post] = sketchOf(corpus, posts[post]); });

    // Each key is overwritten by the first post that has it in that band, which saves memory.
    for (std::size_t band = 0; band < bands; ++band) {
        progress(static_cast<double>(band + 1) / (bands + 2));
        const auto met = firstWithSameKey(posts.size(), [&](std::size_t post) { return sketches[post][band]; });
        for (std::size_t post = 0; post < posts.size(); ++post)
            sketches[post][band] = met[post];
    }

    // Most such matches are by chance, and can be ruled out before the groups are known.
    forEachPost(posts.size(), [&](std::size_t post) {
        for (std::uint32_t& other : sketches[post])
            if (other != post && similarity(post, other) < leastInAGroup)
                other = static_cast<std::uint32_t>(post);
    });

    for (std::uint32_t post = 0; post < posts.size(); ++post) {
        if (groups[post] != post) {
            groups[post] = groups[groups[post]];
        } else if (isLongEnough(corpus, posts[post])) {
            for (const std::uint32_t other : sketches[post])
                if (groups[post] == post && other != post && similarity(post, groups[other]) >= nearCopy)
                    groups[post] = groups[other];
        }
    }
    return groups;
}

} // namespace crivo::ml
