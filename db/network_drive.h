#pragma once

#include <QString>
#include <memory>

/// SQLite's write-ahead log is safe on a network drive only while all of a file's users are on one machine.
namespace crivo::db {

bool isOnNetworkDrive(const QString& path);

/// Marks a file as in use on this machine until the result is destroyed. Throws if another machine has marked it.
std::shared_ptr<void> claimForMachine(const QString& path, const QString& machine);

} // namespace crivo::db
