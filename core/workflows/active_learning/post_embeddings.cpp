#include "core/workflows/active_learning/post_embeddings.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>
#include <algorithm>

#include "core/base/hash.h"
#include "db/posts.h"

namespace crivo {
namespace {

using Key = ml::EmbeddingCache::Key;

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

} // namespace crivo
