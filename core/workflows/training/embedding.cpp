#include "core/workflows/training/embedding.h"

#include <algorithm>

#include "core/base/progress_part.h"
#include "core/workflows/active_learning/cycle.h"
#include "core/workflows/head_start/borrowed.h"
#include "core/workflows/training/encoder_files.h"
#include "core/workflows/training/trainer_process.h"
#include "db/documents.h"
#include "db/posts.h"
#include "db/tasks.h"

namespace crivo {
namespace {

/// So many posts are embedded before the rest are ranked again.
constexpr std::size_t batchSize = 10'000;

/// The next posts to embed.
std::vector<std::string> nextBatch(const Project& project, const ModelSnapshot& snapshot) {
    const PostCorpus& posts = *snapshot.posts;
    const ml::Positions taken = posts.positionsOf(db::takenPosts(project.file()));
    ml::Positions next;
    ml::Positions others;
    for (std::size_t post = 0; post < posts.keys.size(); ++post)
        if (!snapshot.embeddings->has(post))
            (std::ranges::binary_search(taken, post) ? next : others).push_back(post);
    std::ranges::copy(mostPromising(snapshot, std::move(others), batchSize), std::back_inserter(next));

    std::vector<std::string> texts;
    for (const std::size_t position : next)
        if (auto post = db::readPost(project.file(), posts.keys[position]))
            texts.push_back(std::move(post->text));
    return texts;
}

} // namespace

void embedProject(Project& project, const ml::Encoder& encoder, const Progress& progress) {
    ml::EmbeddingCache cache(embeddingFolder(), encoder.fingerprint(), encoder.width());
    ActiveLearningCycle cycle;
    for (double done = 0;;) {
        const auto snapshot = cycle.update(project);
        const auto chosen = chosenEncoder(project);
        if (!snapshot->embeddings || !chosen || chosen->adaptedFingerprint() != encoder.fingerprint() ||
            chosen->width != encoder.width())
            return;
        const std::vector<std::string> texts = project.read([&] { return nextBatch(project, *snapshot); });
        if (texts.empty()) {
            const std::vector<std::string> borrowed = project.read([&] { return borrowedTexts(project); });
            cache.fill(encoder, borrowed, part(progress, done > 0 ? 1 : 0, 1));
            return;
        }
        const double total = done + double(snapshot->posts->keys.size() - snapshot->embeddings->count());
        cache.fill(encoder, texts, part(progress, done / total, (done + double(texts.size())) / total));
        done += double(texts.size());
    }
}

std::string embeddingWork(const Project& project, const ModelSnapshot& snapshot) {
    const auto encoder = chosenEncoder(project);
    const std::vector<db::Document> borrowed = db::readCollection(project.file(), borrowedCollection);
    if (!encoder || !snapshot.embeddings ||
        (borrowed.empty() && snapshot.embeddings->count() == snapshot.posts->keys.size()))
        return {};
    std::string work = encoder->adaptedFingerprint() + snapshot.posts->lineage;
    for (const db::Document& corpus : borrowed)
        work += ' ' + std::to_string(static_cast<std::int64_t>(corpus.change));
    return work;
}

std::shared_ptr<const ModelSnapshot> embedWhatIsMissing(Project& project, const Progress& progress) {
    ActiveLearningCycle cycle;
    auto snapshot = cycle.update(project);
    if (!localEncoder(project) || embeddingWork(project, *snapshot).empty())
        return snapshot;
    runTrainer("embed", trainerRequest(project), progress);
    return cycle.update(project);
}

ml::Positions mostPromising(const ModelSnapshot& snapshot, ml::Positions candidates, std::size_t count) {
    const auto end = candidates.begin() + std::ptrdiff_t(std::min(count, candidates.size()));
    const ml::PoolScores& scores = snapshot.scores;
    if (!scores.target.empty())
        std::ranges::partial_sort(candidates, end, std::greater(), [&](std::size_t post) {
            return std::max(scores.target[post], scores.uncertainty[post]);
        });
    candidates.erase(end, candidates.end());
    return candidates;
}

} // namespace crivo
