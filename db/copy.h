#pragma once

#include "db/records.h"
#include "db/sqlite.h"

namespace crivo::db {

std::optional<Copy> readCopy(const Connection& file);
void writeCopy(Connection& file, const Copy& copy);

/// Distinguishes this file from copies of it. The mark is not in the change log, so it is never synced.
struct FileMark {
    std::string id;     ///< Random, and new whenever someone claims a copied file.
    std::string user;   ///< Random, and the same in all the files of one user on one computer.
    std::string diskId; ///< The file's identity in the file system.
};

/// Empty until a mark has been written.
std::optional<FileMark> readFileMark(const Connection& file);
void writeFileMark(Connection& file, const FileMark& mark);

/// The people who work on a copy of their own, ascending.
std::vector<MemberId> copyHolders(const Connection& file);

/// When a person last labelled a post, as far as this file knows, in milliseconds since 1970 by their own clock.
std::optional<std::int64_t> lastWorkTime(const Connection& file, MemberId member);

} // namespace crivo::db
