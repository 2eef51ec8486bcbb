#pragma once

#include <QString>
#include <cstdint>

namespace crivo::db {

/// The file system's id for a file. It stays the same when the file is renamed or moved on its disk, and differs in a
/// copy. Once the file is deleted, another may get it. All zero for a file that is not there.
struct FileId {
    std::uint64_t device = 0; ///< It may change when the machine restarts, so do not store it.
    std::uint64_t inode = 0;

    auto operator<=>(const FileId&) const = default;
};

FileId fileIdOf(const QString& path);
FileId fileIdOf(int descriptor);

} // namespace crivo::db
