#include "core/workflows/active_learning/post_embeddings.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>
#include <algorithm>

#include "core/base/hash.h"
#include "core/ml/ensemble/member.h"
#include "core/workflows/active_learning/cycle.h"
#include "core/workflows/head_start/borrowed.h"
#include "db/documents.h"
#include "db/posts.h"
#include "db/tasks.h"

namespace crivo {
namespace {

using Key = ml::EmbeddingCache::Key;

/// So many posts are embedded before their order is thought over again.
constexpr std::size_t stint = 10'000;

/// The keys of a project's texts. Once a post has been erased, nothing else can tell which embedding was its own.
class Ledger {
public:
    explicit Ledger(const Project& project) {
        const auto name = stableHash(QFileInfo(project.path()).canonicalFilePath().toStdString());
        path_ = QDir(embeddingFolder()).filePath(QString::number(name, 16) + ".ledger");
    }

    bool exists() const { return QFile::exists(path_); }

    /// Forgets the embeddings of what is in the ledger or in `earlier` but not in `keys`, which become the ledger.
    void settle(std::span<const Key> keys, std::span<const Key> earlier) const {
        QFile in(path_);
        const QByteArray stored = in.open(QIODevice::ReadOnly) ? in.readAll() : QByteArray();
        in.close();
        const std::span listed(reinterpret_cast<const Key*>(stored.data()), stored.size() / sizeof(Key));

        std::unordered_set<Key> vanished;
        for (const std::span<const Key> before : {listed, earlier})
            vanished.insert(std::ranges::mismatch(before, keys).in1, before.end());
        if (vanished.empty() && listed.size() == keys.size())
            return;
        for (const Key key : keys)
            vanished.erase(key);
        if (!vanished.empty())
            ml::EmbeddingCache::forget(embeddingFolder(), vanished);

        QSaveFile out(path_);
        if (!out.open(QIODevice::WriteOnly) ||
            out.write(reinterpret_cast<const char*>(keys.data()), qint64(keys.size_bytes())) < 0 || !out.commit())
            throw Error(
                Message::tr("Cannot write %1: %2. Check the folder and the free space.").arg(path_, out.errorString()));
    }

private:
    QString path_;
};

/// The next posts to embed.
std::vector<std::string> nextStint(const Project& project, const ModelSnapshot& snapshot) {
    const PostCorpus& posts = *snapshot.posts;
    const ml::Positions taken = posts.positionsOf(db::takenPosts(project.file()));
    ml::Positions next;
    ml::Positions others;
    for (std::size_t post = 0; post < posts.keys.size(); ++post)
        if (!snapshot.embeddings->has(post))
            (std::ranges::binary_search(taken, post) ? next : others).push_back(post);
    std::ranges::copy(mostPromising(snapshot, std::move(others), stint), std::back_inserter(next));

    std::vector<std::string> texts;
    for (const std::size_t position : next)
        if (auto post = db::readPost(project.file(), posts.keys[position]))
            texts.push_back(std::move(post->text));
    return texts;
}

} // namespace

std::filesystem::path embeddingFolder() {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/crivo/embeddings");
    if (!folder.exists() && folder.mkpath("."))
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return folder.filesystemPath();
}

std::shared_ptr<const ml::Embeddings> PostEmbeddings::update(const Project& project,
                                                             const std::shared_ptr<const PostCorpus>& posts) {
    const auto encoder = chosenEncoder(project);
    if (encoder != encoder_) {
        *this = {};
        encoder_ = encoder;
        if (encoder)
            cache_.emplace(embeddingFolder(), encoder->fingerprint, encoder->width);
    }
    if (!cache_)
        return nullptr;
    if (posts != posts_)
        Ledger(project).settle(posts->texts, posts_ ? posts_->texts : std::span<const Key>());
    if (cache_->refresh() || posts != posts_)
        embeddings_ = of(posts->texts);
    posts_ = posts;
    return embeddings_;
}

std::shared_ptr<const ml::Embeddings> PostEmbeddings::of(std::span<const std::uint64_t> keys) const {
    return cache_ ? std::make_shared<ml::Embeddings>(cache_->view(keys)) : nullptr;
}

void forgetVanishedEmbeddings(const Project& project) {
    const Ledger ledger(project);
    if (!ledger.exists() && !chosenEncoder(project))
        return;
    std::vector<Key> keys;
    db::forEachText(project.file(), {},
                    [&](PostKey, std::string_view text) { keys.push_back(ml::EmbeddingCache::key(text)); });
    ledger.settle(keys, {});
}

void embedProject(Project& project, const ml::Encoder& encoder, const Progress& progress) {
    ml::EmbeddingCache cache(embeddingFolder(), encoder.fingerprint(), encoder.width());
    ActiveLearningCycle cycle;
    for (double done = 0;;) {
        const auto snapshot = cycle.update(project);
        const auto chosen = chosenEncoder(project);
        if (!snapshot->embeddings || !chosen || chosen->fingerprint != encoder.fingerprint() ||
            chosen->width != encoder.width())
            return;
        const std::vector<std::string> texts = project.read([&] { return nextStint(project, *snapshot); });
        if (texts.empty()) {
            const std::vector<std::string> borrowed = project.read([&] { return borrowedTexts(project); });
            cache.fill(encoder, borrowed, ml::part(progress, done > 0 ? 1 : 0, 1));
            return;
        }
        const double total = done + double(snapshot->posts->keys.size() - snapshot->embeddings->count());
        cache.fill(encoder, texts, ml::part(progress, done / total, (done + double(texts.size())) / total));
        done += double(texts.size());
    }
}

std::string embeddingWork(const Project& project, const ModelSnapshot& snapshot) {
    const auto encoder = chosenEncoder(project);
    const std::vector<db::Document> borrowed = db::readCollection(project.file(), borrowedCollection);
    if (!encoder || !snapshot.embeddings ||
        (borrowed.empty() && snapshot.embeddings->count() == snapshot.posts->keys.size()))
        return {};
    std::string work = encoder->fingerprint + snapshot.posts->lineage;
    for (const db::Document& corpus : borrowed)
        work += ' ' + std::to_string(static_cast<std::int64_t>(corpus.change));
    return work;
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
