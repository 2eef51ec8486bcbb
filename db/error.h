#pragma once

#include <QCoreApplication>
#include <QString>
#include <stdexcept>

namespace crivo::db {

/// A failure of storage. `what()` names the file, the cause and the remedy, in UTF-8.
class Error : public std::runtime_error {
    Q_DECLARE_TR_FUNCTIONS(Storage)

public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// The file is not a sound database.
class Damaged : public Error {
public:
    using Error::Error;
};

/// The disk is full, read-only or gone.
class Unwritable : public Error {
public:
    using Error::Error;
};

/// The file that a connection opened is no longer at its path.
class Displaced : public Error {
public:
    enum class How { Moved, Deleted, Overwritten };

    Displaced(const QString& message, How how, QString newPath = {})
        : Error(message), how_(how), newPath_(std::move(newPath)) {}

    /// A file that another was renamed over, or that went to the trash or to another disk, counts as deleted.
    How how() const { return how_; }

    /// Empty unless it was moved.
    const QString& newPath() const { return newPath_; }

private:
    How how_;
    QString newPath_;
};

} // namespace crivo::db
