#pragma once

#include <QFile>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "core/ml/features/embeddings.h"
#include "core/ml/features/encoder.h"

namespace crivo::ml {

/// One encoder's embeddings of posts, keyed by their text, at a byte for each number.
///
/// The file only grows, and each record has a checksum. So any number of processes may read and append at once, a
/// writer may be killed at any moment, and the file may be deleted. Threads may share an object's const functions.
class EmbeddingCache {
public:
    using Key = std::uint64_t;
    static Key key(std::string_view text);

    /// Reads what the file has so far. `fingerprint` and `width` are the encoder's.
    EmbeddingCache(const std::filesystem::path& folder, const std::string& fingerprint, std::size_t width);

    /// Blanks these posts' records, in the files of all encoders. Throws Error if one cannot be written.
    static void forget(const std::filesystem::path& folder, const std::unordered_set<Key>& keys);

    /// Takes in what has been appended since, and says whether there was any.
    bool refresh();

    std::size_t size() const { return records_.size(); }
    bool contains(Key key) const { return records_.contains(key); }
    /// Of length 1.
    std::optional<std::vector<float>> find(Key key) const;
    /// The embeddings of some posts, without a copy of their numbers. It stays valid whatever becomes of the cache.
    Embeddings view(std::span<const Key> keys, Embeddings::SharedHeads heads = {}) const;

    /// Throws Error if the file cannot be written.
    void append(std::span<const Key> keys, const Matrix& embeddings);

    /// Has `fill` copy what another cache of the same encoder has, in place of embedding it again.
    void drawOn(std::shared_ptr<const EmbeddingCache> source) { source_ = std::move(source); }

    /// Embeds the texts that are missing, roughly in the order given. What is done stays done if it is stopped.
    void fill(const Encoder& encoder, std::span<const std::string> texts, const Progress& progress = unwatched);

private:
    struct Record {
        std::uint32_t number = 0; ///< Its place in the file.
        float scale = 0;
    };

    void copyFromSource(std::span<const std::string> texts);
    std::size_t recordSize() const;
    std::span<const std::int8_t> numbers(std::size_t record) const;

    std::filesystem::path path_;
    std::size_t width_;
    std::shared_ptr<QFile> file_;
    std::string_view mapped_; ///< Whole records only.
    std::unordered_map<Key, Record> records_;
    std::shared_ptr<const EmbeddingCache> source_;
};

/// A post as an encoder should read it: without mentions, links and HTML entities, which say little and cost many
/// tokens.
std::string cleanForEncoder(std::string_view text);

/// A row of length 1 for each post. It is the same with a cache, which is filled on the way, and without one.
Matrix embedPosts(const Encoder& encoder, std::span<const std::string> texts, EmbeddingCache* cache,
                  const Progress& progress);

} // namespace crivo::ml
