#pragma once

#include "db/error.h"

namespace crivo::db {

/// A failure of the project file or the team's server. Its message names which.
class StorageError : public Error {
public:
    using Error::Error;
};

/// The file is corrupt, or is not a database.
class Damaged : public StorageError {
public:
    using StorageError::StorageError;
};

/// The disk is full, read-only or gone.
class Unwritable : public StorageError {
public:
    using StorageError::StorageError;
};

/// The file that a connection opened is no longer at its path.
class Displaced : public StorageError {
public:
    enum class How { Moved, Deleted, Overwritten };

    Displaced(const QString& message, How how, QString newPath = {})
        : StorageError(message), how_(how), newPath_(std::move(newPath)) {}

    /// A file counts as deleted if another was renamed over it, or if it went to the trash or to another disk.
    How how() const { return how_; }

    /// Empty unless it was moved.
    const QString& newPath() const { return newPath_; }

private:
    How how_;
    QString newPath_;
};

/// The server did not prove that it is the one in the address. Nothing was sent to it, not even the user's name.
class Untrusted : public StorageError {
public:
    using StorageError::StorageError;
};

/// The file is on a network drive, and is in use on another machine.
class OpenElsewhere : public StorageError {
public:
    using StorageError::StorageError;
};

} // namespace crivo::db
