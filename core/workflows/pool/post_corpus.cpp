#include "core/workflows/pool/post_corpus.h"

#include <algorithm>
#include <mutex>

#include "core/base/parallel.h"
#include "core/ml/features/embedding_cache.h"
#include "core/workflows/pool/cache_files.h"
#include "db/posts.h"

namespace crivo {
namespace {

constexpr std::size_t fewestCached = 10'000; // Fewer new posts than this are read as quickly as they are stored.
constexpr std::size_t bytesPerPart = 2'000'000;
constexpr std::size_t partsAtOnce = 8;

/// Its version also changes with what tokenize() makes of a text.
constexpr ml::Format corpusFormat{"CRVCORPUS", 1};

ml::Archive::Transfer fieldsOf(PostCorpus& posts) {
    return ml::fieldsOf(posts.lineage, posts.keys, posts.texts, posts.corpus);
}

PostKey lastOf(const PostCorpus& posts) {
    return posts.keys.empty() ? PostKey{} : posts.keys.back();
}

/// The latest corpus of each project, for as long as anyone has it.
class InUse {
public:
    static std::shared_ptr<const PostCorpus> of(const Project& project) {
        const std::scoped_lock lock(mutex_);
        return latest_[project.path()].lock();
    }

    static void note(const Project& project, const std::shared_ptr<const PostCorpus>& posts) {
        const std::scoped_lock lock(mutex_);
        latest_[project.path()] = posts;
    }

private:
    static inline std::mutex mutex_;
    static inline std::map<QString, std::weak_ptr<const PostCorpus>> latest_;
};

/// Neighbouring posts for one thread to read.
struct Part {
    std::string texts;
    std::vector<std::size_t> ends;
    ml::Corpus corpus;

    void read() {
        for (std::size_t begin = 0; const std::size_t end : ends) {
            corpus.add(std::string_view(texts).substr(begin, end - begin));
            begin = end;
        }
    }
};

void readNewPosts(const Project& project, PostCorpus& posts, const Progress& progress) {
    const PostKey last = db::lastPost(project.file());
    std::vector<Part> parts(1);
    const auto readParts = [&] {
        inParallel(parts.size(), [&](std::size_t part) { parts[part].read(); });
        for (Part& part : parts)
            posts.corpus.append(std::move(part.corpus));
        parts.clear();
    };
    db::forEachText(project.file(), lastOf(posts), [&](PostKey post, std::string_view text) {
        if (parts.back().texts.size() > bytesPerPart) {
            progress(static_cast<double>(post) / static_cast<double>(last));
            if (parts.size() == partsAtOnce)
                readParts();
            parts.emplace_back();
        }
        parts.back().texts += text;
        parts.back().ends.push_back(parts.back().texts.size());
        posts.keys.push_back(post);
        posts.texts.push_back(ml::EmbeddingCache::key(text));
    });
    readParts();
    posts.lineage = db::lineage(project.file(), last);
}

} // namespace

std::optional<std::size_t> PostCorpus::positionOf(PostKey post) const {
    const auto found = std::ranges::lower_bound(keys, post);
    return found != keys.end() && *found == post ? std::optional<std::size_t>(found - keys.begin()) : std::nullopt;
}

std::vector<std::size_t> PostCorpus::positionsOf(const std::vector<PostKey>& posts) const {
    std::vector<std::size_t> positions;
    for (const PostKey post : posts)
        if (const auto position = positionOf(post))
            positions.push_back(*position);
    return positions;
}

bool PostCorpus::holdsFor(const Project& project) const {
    return db::lineage(project.file(), lastOf(*this)) == lineage;
}

// The cache is written inside the transaction, which an erasure waits for before it empties the cache.
std::shared_ptr<const PostCorpus> readCorpus(const Project& project, const Progress& progress) {
    const db::Transaction reading(project.file(), db::Access::Read);
    const PostKey last = db::lastPost(project.file());
    auto known = InUse::of(project);
    const bool holds = known && known->holdsFor(project);
    if (holds && lastOf(*known) == last)
        return known;

    auto posts = std::make_shared<PostCorpus>();
    const bool isLarge = static_cast<std::size_t>(last) >= fewestCached;
    if (holds)
        *posts = *known; // Earlier snapshots still use it, so it grows as a copy.
    else if (isLarge && !(loadCached(project, "posts-1", corpusFormat, fieldsOf(*posts)) && posts->holdsFor(project)))
        *posts = {};
    const std::size_t had = posts->keys.size();
    readNewPosts(project, *posts, progress);
    if (posts->keys.size() - had >= fewestCached)
        saveCached(project, "posts-1", corpusFormat, fieldsOf(*posts));
    InUse::note(project, posts);
    return posts;
}

} // namespace crivo
