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

} // namespace crivo::db
