#include "core/workflows/import/import_source.h"

#include <QDir>
#include <algorithm>

#include <fmt/format.h>

#include "core/base/hash.h"
#include "core/project/known_files.h"
#include "db/change_log.h"

namespace crivo {
namespace {

std::string digestOf(std::uint64_t hash) {
    return fmt::format("{:016x}", hash);
}

/// Hashes of the absolute and the relative path. The relative one still matches after the project's folder is moved
/// with the file in it.
std::vector<std::string> placesOf(const Project& project, const QFileInfo& file) {
    const QString absolute = file.canonicalFilePath();
    const QString relative = QDir(QFileInfo(project.path()).canonicalPath()).relativeFilePath(absolute);
    return {digestOf(stableHash(absolute.toStdString())), digestOf(stableHash(relative.toStdString()))};
}

std::string contentOf(const QString& path) {
    constexpr qint64 blockSize = 1 << 20;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};
    std::uint64_t hash = 0;
    for (QByteArray block; !(block = file.read(blockSize)).isEmpty();)
        hash = stableHash(block, hash);
    return digestOf(hash);
}

} // namespace

db::ImportSource describeSource(const Project& project, const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile())
        return {};
    return {.size = file.size(), .content = contentOf(path), .places = placesOf(project, file)};
}

bool isSamePlace(const db::ImportSource& a, const db::ImportSource& b) {
    return std::ranges::find_first_of(a.places, b.places) != a.places.end();
}

bool isSameFile(const db::Import& a, const db::Import& b) {
    return !a.source.content.empty() && a.source.content == b.source.content && a.file == b.file;
}

bool isImportedFile(const Project& project, const QString& path) {
    const QFileInfo file(path);
    if (!file.isFile())
        return false;
    for (const QString& known : knownFiles(project, FileRole::Imported))
        if (QFileInfo(known).canonicalFilePath() == file.canonicalFilePath())
            return true;
    const std::string name = QFileInfo(file.canonicalFilePath()).fileName().toStdString();
    db::ImportSource here{.size = file.size(), .places = placesOf(project, file)};
    for (const db::Change& change : db::changesEverOfKind(project.file(), db::Import::kind)) {
        const auto& import = std::get<db::Import>(change.act);
        if (import.source.places.empty() ? import.file == name : isSamePlace(import.source, here))
            return true;
        if (import.source.size != here.size || import.source.content.empty())
            continue;
        if (here.content.empty())
            here.content = contentOf(path);
        if (import.source.content == here.content)
            return true;
    }
    return false;
}

} // namespace crivo
