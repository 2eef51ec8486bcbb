#include "core/workflows/active_learning/post_embeddings.h"

#include <QDir>
#include <QFile>
#include <QStandardPaths>
#include <algorithm>

#include "core/base/hash.h"
#include "core/workflows/active_learning/adapters.h"
#include "db/posts.h"

namespace crivo {
namespace {

using Key = ml::EmbeddingCache::Key;

/// The keys of a project's texts. Once a post has been erased, nothing else can tell which embedding was its own.
class KeyList {
public:
    explicit KeyList(const Project& project) {
        const auto name = stableHash(QFileInfo(project.path()).canonicalFilePath().toStdString());
        path_ = QDir(embeddingFolder()).filePath(QString::number(name, 16) + ".ledger");
    }

    bool exists() const { return QFile::exists(path_); }

    /// Forgets the embeddings of what is in the list or in `earlier` but not in `keys`, which become the list.
    void update(std::span<const Key> keys, std::span<const Key> earlier) const {
        const std::vector<Key> listed = read();

        std::unordered_set<Key> vanished;
        for (const std::span<const Key> before : {std::span(listed), earlier})
            vanished.insert(std::ranges::mismatch(before, keys).in1, before.end());
        if (vanished.empty() && listed.size() == keys.size())
            return;
        for (const Key key : keys)
            vanished.erase(key);
        if (!vanished.empty())
            ml::EmbeddingCache::forget(embeddingFolder(), vanished);

        const std::vector<Key> copy(keys.begin(), keys.end());
        ml::Archive::save(QDir(path_).filesystemPath(), format, ml::fieldsOf(copy));
    }

private:
    static constexpr ml::Format format{"CRVKEYS", 1};

    std::vector<Key> read() const {
        QFile in(path_);
        const std::string stored = in.open(QIODevice::ReadOnly) ? in.readAll().toStdString() : "";
        std::vector<Key> keys;
        try {
            ml::Archive::read(format, stored, ml::fieldsOf(keys));
        } catch (const Error&) {
            // Release 0.1.0 wrote the keys alone. A damaged file gives keys that match no embedding, which is harmless.
            keys.resize(stored.size() / sizeof(Key));
            stored.copy(reinterpret_cast<char*>(keys.data()), keys.size() * sizeof(Key));
        }
        return keys;
    }

    QString path_;
};

ml::Heads readHeads(const Project& project, const EncoderChoice& encoder) {
    try {
        return headsOf(encoder, readAdapters(project, encoder.adapters));
    } catch (const Error&) {
        return {}; // Labelling must go on. The trainer says what is wrong when it comes to embed.
    }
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
        if (encoder) {
            cache_.emplace(embeddingFolder(), encoder->adaptedFingerprint(), encoder->width);
            heads_ = std::make_shared<const ml::Heads>(readHeads(project, *encoder));
        }
    }
    if (!cache_)
        return nullptr;
    if (posts != posts_)
        KeyList(project).update(posts->texts, posts_ ? posts_->texts : std::span<const Key>());
    if (cache_->refresh() || posts != posts_)
        embeddings_ = of(posts->texts);
    posts_ = posts;
    return embeddings_;
}

std::shared_ptr<const ml::Embeddings> PostEmbeddings::of(std::span<const std::uint64_t> keys) const {
    return cache_ ? std::make_shared<ml::Embeddings>(cache_->view(keys, heads_)) : nullptr;
}

void forgetVanishedEmbeddings(const Project& project) {
    const KeyList list(project);
    if (!list.exists() && !chosenEncoder(project))
        return;
    std::vector<Key> keys;
    db::forEachText(project.file(), {},
                    [&](PostKey, std::string_view text) { keys.push_back(ml::EmbeddingCache::key(text)); });
    list.update(keys, {});
}

} // namespace crivo
