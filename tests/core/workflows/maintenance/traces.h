#pragma once

#include <QDirIterator>

#include "core/sync/change_batch.h"
#include "support/sandbox.h"

namespace crivo::test {

/// A file's bytes, and whatever Crivo has compressed or encoded in it.
inline QByteArray decodedContents(const QString& path) {
    QByteArray bytes = contentsOf(path);
    if (QFile file(path); bytes.startsWith("CRIVOSYN") && file.open(QIODevice::ReadOnly)) {
        const auto add = [&](auto... fields) { (bytes.append(QByteArrayView(fields)), ...); };
        sync::readBatch(file, {[&](const sync::Change& change) { add(change.content, change.payload); },
                               [&](const sync::Post& post) { add(post.text, post.title, post.author, post.extra); }});
    } else if (!bytes.contains('\0')) {
        for (const QByteArray& word : bytes.simplified().split(' '))
            bytes += QByteArray::fromBase64(word);
    }
    return bytes;
}

/// The files at or under a path that hold a word.
inline QStringList filesWith(const QByteArray& word, const QString& path = sandbox.path()) {
    QStringList files;
    if (QFileInfo(path).isFile())
        files << path;
    for (QDirIterator each(path, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();)
        files << each.next();
    files.removeIf([&](const QString& file) { return !decodedContents(file).contains(word); });
    files.sort();
    return files;
}

/// The same, less the files that the test wrote to import them.
inline QStringList tracesOf(const QByteArray& word) {
    QStringList files = filesWith(word);
    files.removeIf([](const QString& file) { return file.endsWith(".csv") || file.endsWith(".jsonl"); });
    return files;
}

} // namespace crivo::test
