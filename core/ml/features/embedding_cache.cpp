#include "core/ml/features/embedding_cache.h"

#include <QDir>
#include <QLockFile>
#include <QtEndian>
#include <algorithm>
#include <cmath>

#include "core/base/hash.h"
#include "core/text/entities.h"
#include "core/text/tokens.h"

namespace crivo::ml {
namespace {

/// A record is a checksum of the rest, the key, and the numbers.
constexpr std::size_t checksumSize = sizeof(std::uint32_t);
constexpr std::size_t headerSize = checksumSize + sizeof(EmbeddingCache::Key);

// The "1" names the layout and the cleaning, and changes when either does.
constexpr auto suffix = ".embeddings1";

std::uint32_t checksum(std::string_view record) {
    return static_cast<std::uint32_t>(stableHash(record.substr(checksumSize)));
}

/// Only a vector's direction is kept, so its largest number becomes ±127 and no scale is stored.
Matrix rounded(Matrix embeddings) {
    for (std::size_t i = 0; i < embeddings.rows(); ++i) {
        const auto [low, high] = std::ranges::minmax(embeddings[i]);
        const float scale = 127 / std::max({-low, high, 1e-20F});
        for (float& value : embeddings[i])
            value = std::isfinite(value * scale) ? std::round(value * scale) : 0;
    }
    return embeddings;
}

Matrix embedCleaned(const Encoder& encoder, std::span<const std::string> texts, const Progress& progress) {
    std::vector<std::string> cleaned(texts.size());
    std::ranges::transform(texts, cleaned.begin(), cleanForEncoder);
    return encoder.embed(cleaned, progress);
}

} // namespace

EmbeddingCache::Key EmbeddingCache::key(std::string_view text) {
    return stableHash(text);
}

EmbeddingCache::EmbeddingCache(const std::filesystem::path& folder, const std::string& fingerprint, std::size_t width)
    : path_(folder / (fingerprint + "-" + std::to_string(width) + suffix)), width_(width) {
    refresh();
}

std::size_t EmbeddingCache::recordSize() const {
    return headerSize + width_;
}

void EmbeddingCache::forget(const std::filesystem::path& folder, const std::unordered_set<Key>& keys) {
    for (const QFileInfo& entry : QDir(folder).entryInfoList({QString("*") + suffix}, QDir::Files)) {
        const qint64 size = qint64(headerSize) + entry.completeBaseName().section('-', -1).toUInt();
        QFile file(entry.filePath());
        const qint64 length = entry.size() / size * size;
        uchar* bytes = file.open(QIODevice::ReadWrite) ? file.map(0, length) : nullptr;
        if (!bytes && length > 0)
            throw Error(Message::tr("Cannot remove embeddings from %1: %2. Delete that file.")
                            .arg(file.fileName(), file.errorString()));
        for (qint64 at = 0; at < length; at += size)
            if (keys.contains(qFromLittleEndian<Key>(bytes + at + checksumSize)))
                std::fill_n(bytes + at, size, 0);
    }
}

bool EmbeddingCache::refresh() {
    auto file = std::make_shared<QFile>(path_);
    std::string_view mapped;
    if (file->open(QIODevice::ReadOnly)) {
        const std::size_t size = file->size() / recordSize() * recordSize();
        if (const uchar* bytes = size > 0 ? file->map(0, qint64(size)) : nullptr)
            mapped = {reinterpret_cast<const char*>(bytes), size};
    }
    // A file that no longer has the last record in its place was deleted and begun again.
    std::size_t next = mapped_.size();
    if (next > 0 && (mapped.size() < next ||
                     mapped.substr(next - recordSize(), recordSize()) != mapped_.substr(next - recordSize()))) {
        records_.clear();
        next = 0;
    }
    const bool changed = next != mapped_.size() || next != mapped.size();
    mapped_ = mapped;
    file_ = std::move(file);
    for (; next < mapped.size(); next += recordSize()) {
        const std::string_view record = mapped.substr(next, recordSize());
        const auto number = std::uint32_t(next / recordSize());
        if (qFromLittleEndian<std::uint32_t>(record.data()) == checksum(record))
            records_[qFromLittleEndian<Key>(&record[checksumSize])] = {number,
                                                                       Embeddings::rowOf(numbers(number)).scale};
    }
    return changed;
}

std::span<const std::int8_t> EmbeddingCache::numbers(std::size_t record) const {
    return {reinterpret_cast<const std::int8_t*>(&mapped_[record * recordSize() + headerSize]), width_};
}

std::optional<std::vector<float>> EmbeddingCache::find(Key key) const {
    if (!contains(key))
        return std::nullopt;
    Matrix row(1, width_);
    std::ranges::copy(numbers(records_.at(key).number), row[0].begin());
    normalizeRows(row);
    return std::vector(row[0].begin(), row[0].end());
}

Embeddings EmbeddingCache::view(std::span<const Key> keys, Embeddings::SharedHeads heads) const {
    std::vector<Embeddings::Row> rows(keys.size());
    for (std::size_t i = 0; i < keys.size(); ++i)
        if (const auto found = records_.find(keys[i]); found != records_.end())
            rows[i] = {numbers(found->second.number).data(), found->second.scale};
    return {width_, std::move(rows), file_, std::move(heads)};
}

void EmbeddingCache::append(std::span<const Key> keys, const Matrix& embeddings) {
    const Matrix numbers = rounded(embeddings);
    QByteArray records;
    std::string record(recordSize(), '\0');
    for (std::size_t i = 0; i < keys.size(); ++i) {
        qToLittleEndian(keys[i], &record[checksumSize]);
        std::ranges::transform(numbers[i], &record[headerSize], [](float value) { return char(std::int8_t(value)); });
        qToLittleEndian(checksum(record), record.data());
        records.append(record);
    }

    QFile out(path_);
    QFileInfo(out).dir().mkpath(".");
    QLockFile lock(out.fileName() + ".lock");
    // A torn record is padded, not cut off: a reader that has mapped a file crashes if it shrinks.
    const auto padding = [&] {
        return QByteArray(qsizetype((recordSize() - out.size() % recordSize()) % recordSize()), '\0');
    };
    if (!out.open(QIODevice::Append) || !lock.lock() || out.write(records.prepend(padding())) < 0 || !out.flush())
        throw Error(Message::tr("Cannot write the embeddings to %1: %2. Check the folder and the free space.")
                        .arg(out.fileName(), out.errorString()));
    refresh();
}

void EmbeddingCache::copyFromSource(std::span<const std::string> texts) {
    std::vector<Key> keys;
    std::vector<float> values;
    for (const std::string& text : texts) {
        if (const auto found = contains(key(text)) ? std::nullopt : source_->find(key(text))) {
            keys.push_back(key(text));
            values.insert(values.end(), found->begin(), found->end());
        }
    }
    append(keys, Matrix(width_, std::move(values)));
}

void EmbeddingCache::fill(const Encoder& encoder, std::span<const std::string> texts, const Progress& progress) {
    refresh();
    if (source_)
        copyFromSource(texts);
    Positions missing;
    std::unordered_set<Key> met;
    for (std::size_t i = 0; i < texts.size(); ++i)
        if (const Key wanted = key(texts[i]); !contains(wanted) && met.insert(wanted).second)
            missing.push_back(i);

    // Enough posts to find others of their length, and few enough that a quit loses seconds.
    constexpr std::size_t chunk = 1024;
    for (std::size_t first = 0; first < missing.size(); first += chunk) {
        std::vector<std::string> batch;
        std::vector<Key> keys;
        for (const std::size_t i : std::span(missing).subspan(first, std::min(chunk, missing.size() - first)))
            keys.push_back(key(batch.emplace_back(texts[i])));
        const auto report = [&](double share) {
            progress((double(first) + share * double(batch.size())) / double(missing.size()));
        };
        append(keys, embedCleaned(encoder, batch, report));
    }
}

std::string cleanForEncoder(std::string_view text) {
    // No encoder reads this far.
    text = text.substr(0, 16384);
    std::string cleaned;
    std::size_t at = 0;
    const auto copyUpTo = [&](std::size_t end) {
        while (at < end) {
            const text::Character next = text[at] == '&' ? text::decodeEntity(text, at) : text::decode(text, at);
            if (next.role != text::Role::Space)
                text::appendUtf8(cleaned, next.code);
            else if (!cleaned.empty() && cleaned.back() != ' ')
                cleaned += ' ';
            at = next.end;
        }
    };
    for (const text::Token& token : text::tokenize(text)) {
        if (token.kind == text::TokenKind::Mention || token.kind == text::TokenKind::Link) {
            copyUpTo(token.begin);
            at = token.end;
        }
    }
    copyUpTo(text.size());
    if (cleaned.ends_with(' '))
        cleaned.pop_back();
    return cleaned;
}

Matrix embedPosts(const Encoder& encoder, std::span<const std::string> texts, EmbeddingCache* cache,
                  const Progress& progress) {
    if (!cache) {
        Matrix embeddings = rounded(embedCleaned(encoder, texts, progress));
        normalizeRows(embeddings);
        return embeddings;
    }
    cache->fill(encoder, texts, progress);
    Matrix embeddings(texts.size(), encoder.width());
    for (std::size_t i = 0; i < texts.size(); ++i) {
        const auto found = cache->find(EmbeddingCache::key(texts[i]));
        // Someone may have emptied the cache folder meanwhile.
        if (!found)
            return embedPosts(encoder, texts, nullptr, unwatched);
        embeddings.set(i, *found);
    }
    return embeddings;
}

} // namespace crivo::ml
