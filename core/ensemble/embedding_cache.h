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
#include <vector>

#include "core/ensemble/encoder.h"

namespace crivo::ensemble {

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

    /// Takes in what has been appended since.
    void refresh();

    std::size_t size() const { return records_.size(); }
    bool contains(Key key) const { return records_.contains(key); }
    /// Of length 1.
    std::optional<std::vector<float>> find(Key key) const;
    /// The cosine of two embeddings, if both are there.
    std::optional<float> similarity(Key a, Key b) const;

    /// Throws Error if the file cannot be written.
    void append(std::span<const Key> keys, const Matrix& embeddings);

    /// Embeds the texts that are missing, roughly in the order given. What is done stays done if it is stopped.
    void fill(const Encoder& encoder, std::span<const std::string> texts, const Progress& progress = unwatched);

private:
    std::size_t recordSize() const;
    std::span<const std::int8_t> numbers(Key key) const;

    std::filesystem::path path_;
    std::size_t width_;
    std::unique_ptr<QFile> file_;
    std::string_view mapped_; ///< Whole records only.
    std::unordered_map<Key, std::size_t> records_;
};

/// A post as an encoder should read it: without mentions, links and HTML entities, which say little and cost many
/// tokens.
std::string cleanForEncoder(std::string_view text);

/// A row of length 1 for each post. It is the same with a cache, which is filled on the way, and without one.
Matrix embedPosts(const Encoder& encoder, std::span<const std::string> texts, EmbeddingCache* cache,
                  const Progress& progress);

} // namespace crivo::ensemble
