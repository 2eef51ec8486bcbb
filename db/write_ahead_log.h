#pragma once

#include "db/sqlite.h"

/// SQLite keeps a file's latest commits in NAME-wal and an index of them in NAME-shm. It finds both by name alone, so a
/// file that is renamed loses its log, and a file that takes another's name is damaged by that one's log. These
/// functions keep each log with its own file.
namespace crivo::db {

/// Copies the write-ahead log's commits into the file, and empties the log. Returns false if other connections kept it
/// from finishing within `patience`.
bool checkpoint(const Connection& file, std::chrono::milliseconds patience = {});

/// Pairs a project file with its write-ahead log. Call this before opening the file. It waits a moment for a program
/// that has the file open under another name, or another file open under this name, and then throws. After a crash, it
/// fetches the log that a rename left behind in the same folder, and sets aside a log that belongs to another file.
void matchLog(const QString& path);

/// Call this before creating a file at this path. It sets aside the log of an earlier file of that name, or throws if
/// that one is still open.
void clearLog(const QString& path);

} // namespace crivo::db
