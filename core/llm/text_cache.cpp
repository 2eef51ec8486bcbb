#include "core/llm/text_cache.h"

#include <utility>

#include "core/base/error.h"
#include "core/base/hash.h"

namespace crivo::llm {
namespace {

constexpr int formatVersion = 1;
constexpr QByteArrayView heading = "format version ";

} // namespace

// The first line has the format's version, which is 1 without it. Each other line has the key's hash, the text in
// Base64, and a checksum of both.
TextCache::TextCache(const QString& path) : file_(path) {
    if (!file_.open(QIODevice::ReadOnly))
        return;
    const QByteArray first = file_.readLine().trimmed();
    foreign_ = first.startsWith(heading) && first.sliced(heading.size()).toInt() != formatVersion;
    while (!foreign_ && !file_.atEnd()) {
        const QByteArrayList fields = file_.readLine().trimmed().split(' ');
        if (fields.size() != 3)
            continue;
        const std::uint64_t key = fields[0].toULongLong();
        std::string text = QByteArray::fromBase64(fields[1]).toStdString();
        if (stableHash(text, key) == fields[2].toULongLong())
            texts_[key] = std::move(text);
    }
    file_.close();
}

std::optional<std::string> TextCache::find(std::string_view key) const {
    const auto found = texts_.find(stableHash(key));
    return found == texts_.end() ? std::nullopt : std::optional(found->second);
}

void TextCache::put(std::string_view key, std::string_view text) {
    const std::uint64_t hash = stableHash(key);
    if (std::exchange(foreign_, false))
        file_.remove();
    const bool open = file_.isOpen() || file_.open(QIODevice::Append | QIODevice::Unbuffered);
    const QByteArray start = file_.size() == 0 ? heading + QByteArray::number(formatVersion) : QByteArray();
    // The line break comes first, to end whatever a killed writer left unfinished.
    const QByteArray line = start + '\n' + QByteArray::number(hash) + ' ' +
                            QByteArrayView(text).toByteArray().toBase64() + ' ' +
                            QByteArray::number(stableHash(text, hash));
    if (!open || file_.write(line) != line.size())
        throw Error(
            Message::tr("Could not write %1. Check that its disk has room and is writable.").arg(file_.fileName()));
    texts_[hash] = text;
}

} // namespace crivo::llm
