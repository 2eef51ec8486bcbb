#pragma once

#include <QString>
#include <memory>

#include "db/storage_error.h"

/// SQLite's write-ahead log is safe on a network drive only while all of a file's users are on one machine.
namespace crivo::db {

/// The file is in use on another machine.
class OpenElsewhere : public StorageError {
public:
    using StorageError::StorageError;
};

bool isOnNetworkDrive(const QString& path);

/// Marks a file as in use on this machine until the result is destroyed. Throws if another machine has marked it.
std::shared_ptr<void> claimForMachine(const QString& path, const QString& machine);

} // namespace crivo::db
