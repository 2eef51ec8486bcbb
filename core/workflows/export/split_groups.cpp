#include "core/workflows/export/split_groups.h"

#include <algorithm>
#include <ranges>

#include "core/base/hash.h"
#include "core/workflows/pool/post_groups.h"
#include "db/posts.h"
#include "db/provenance.h"

namespace crivo {
namespace {

/// Finds all pairs of near-duplicates, where ml::groupDuplicates() finds most and never chains them.
///
/// This is prefix filtering (Bayardo et al. 2007). Posts with a Dice similarity of 0.8 share two thirds of each one's
/// words, so they share one of the rarest third.
class NearPairs {
public:
    explicit NearPairs(const ml::Corpus& corpus)
        : corpus_(corpus), frequencies_(corpus.vocabulary().size()), index_(frequencies_.size()) {
        for (std::size_t post = 0; post < corpus.size(); ++post)
            for (const ml::WordOccurrence token : corpus.tokens(post))
                frequencies_[token.word] += token.first ? 1 : 0;
    }

    /// Joins a post to the indexed ones that it nearly copies, and then indexes it if asked.
    void visit(std::size_t post, bool index, ml::DisjointSets& groups) {
        std::vector<ml::WordId> words;
        for (const ml::WordOccurrence token : corpus_.tokens(post))
            if (token.first)
                words.push_back(token.word);
        const bool isLong = words.size() >= fewestWords;
        std::ranges::sort(words, {}, [&](ml::WordId word) { return std::pair(frequencies_[word], word); });
        for (const ml::WordId word : words | std::views::take(words.size() / 3 + 1)) {
            for (const Entry& other : index_[word] | std::views::reverse | std::views::take(mostCompared))
                if ((isLong || other.isLong) && groups.find(other.post) != groups.find(post) &&
                    corpus_.similarity(post, other.post) >= nearCopy)
                    groups.join(post, other.post);
            if (index)
                index_[word].push_back({post, isLong});
        }
    }

private:
    static constexpr float nearCopy = 0.8F;
    static constexpr std::size_t fewestWords = 5; // In a shorter post, one word changes the meaning.
    /// Keeps the time linear where thousands of posts have only common words.
    static constexpr std::ptrdiff_t mostCompared = 1000;

    struct Entry {
        std::size_t post = 0;
        bool isLong = false;
    };

    const ml::Corpus& corpus_;
    std::vector<std::uint32_t> frequencies_;
    std::vector<std::vector<Entry>> index_;
};

// Two machine-labelled posts are never on opposite sides, so they need not be compared.
void joinNearDuplicates(const ml::Corpus& corpus, const std::vector<SplitItem>& items, ml::DisjointSets& groups,
                        const Progress& progress) {
    NearPairs pairs(corpus);
    for (const bool byMachine : {false, true}) {
        for (std::size_t item = 0; item < items.size(); ++item) {
            if (items[item].byMachine == byMachine)
                pairs.visit(item, !byMachine, groups);
            if (item % 4096 == 0)
                progress(1);
        }
    }
}

void joinAuthors(const std::vector<std::size_t>& authors, const std::vector<SplitItem>& items, std::size_t largest,
                 ml::DisjointSets& groups) {
    std::map<std::size_t, std::vector<std::size_t>> itemsOf;
    std::vector<std::size_t> sizes(items.size());
    for (std::size_t item = 0; item < items.size(); ++item) {
        sizes[groups.find(item)] += items[item].byMachine ? 0 : 1;
        if (authors[item] != 0)
            itemsOf[authors[item]].push_back(item);
    }
    for (const std::vector<std::size_t>& own : itemsOf | std::views::values) {
        std::set<std::size_t> firsts;
        std::size_t size = 0;
        for (const std::size_t item : own)
            size += firsts.insert(groups.find(item)).second ? sizes[groups.find(item)] : 0;
        if (size > largest)
            continue;
        for (const std::size_t first : firsts)
            groups.join(first, own.front());
        sizes[groups.find(own.front())] = size;
    }
}

} // namespace

SplitGroups groupForSplits(const Project& project, const std::vector<SplitItem>& items, std::size_t largest,
                           std::uint64_t seed, const Progress& progress) {
    SplitGroups found;
    PostGroups related;
    PostCorpus posts;
    std::unordered_map<std::string, std::size_t> authors{{"", 0}};
    for (std::size_t item = 0; item < items.size(); ++item) {
        Post post = db::readPost(project.file(), items[item].post).value();
        posts.corpus.add(post.text);
        posts.keys.push_back(post.key);
        found.lots.push_back(stableHash(post.id, seed));
        found.authors.push_back(authors.try_emplace(db::authorKey(post.author), authors.size()).first->second);
        related.add(project, std::move(post));
        if (item % 4096 == 0)
            progress(static_cast<double>(item) / static_cast<double>(items.size()));
    }
    ml::DisjointSets groups(items.size());
    for (std::size_t item = 0;
         const std::size_t first : related.of(project, posts, PostGroups::Threads::Together, progress))
        groups.join(item++, first);
    joinNearDuplicates(posts.corpus, items, groups, progress);
    joinAuthors(found.authors, items, largest, groups);
    for (std::size_t item = 0; item < items.size(); ++item)
        found.firstOf.push_back(groups.find(item));
    return found;
}

} // namespace crivo
