#pragma once

#include <QByteArray>
#include <QDeadlineTimer>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "db/server/address.h"
#include "db/storage_error.h"

struct pg_result;

namespace crivo::db {

/// The server could not be reached, or went away. It is worth trying again later.
class Unreachable : public StorageError {
public:
    using StorageError::StorageError;
};

/// The server rejected a statement.
class Refused : public StorageError {
public:
    Refused(const QString& message, const char* code) : StorageError(message), code_(code) {}

    /// The error's SQLSTATE code.
    const QByteArray& code() const { return code_; }

private:
    QByteArray code_;
};

/// One connection to PostgreSQL. Values go both ways in its binary format.
///
/// Its settings last for one transaction, since a pooler may give the session to someone else after each.
class Postgres {
public:
    /// Called several times a second while waiting for the server. It may throw, which leaves the connection useless.
    using Pulse = std::function<void()>;

    /// A bigint, or the bytes of a text or a bytea.
    struct Value {
        Value(std::int64_t number);
        Value(std::string_view text) : bytes(text) {}
        Value(std::string text) : bytes(std::move(text)) {}
        std::string bytes;
    };

    /// An array with one dimension.
    class Array {
    public:
        enum class Of { Bytes = 17, Numbers = 20, Texts = 25 };
        explicit Array(Of type) : type_(type) {}

        void add(const Value& element);
        /// Returns the array as a value, and leaves this object empty.
        Value take();

    private:
        Of type_;
        std::int32_t count_ = 0;
        std::string elements_;
    };

    class Row {
    public:
        explicit Row(const pg_result* result) : result_(result) {}

        std::string_view bytes(int column) const;
        /// The value of a bigint column. Zero for null.
        std::int64_t number(int column) const;

    private:
        const pg_result* result_;
    };

    /// Tries the address's hosts in turn, each for as long as its connect_timeout says.
    Postgres(const ServerAddress& address, Pulse pulse);

    /// Starts a transaction. End it with script().
    void begin();

    /// Runs one statement, in a transaction of its own if none is open, and visits its rows as they arrive.
    void run(const std::string& sql, const std::vector<Value>& arguments = {},
             const std::function<void(const Row&)>& visit = {});

    /// Runs any number of statements that take no arguments.
    void script(const std::string& sql);

    /// The bigint in the first column of the last row.
    std::optional<std::int64_t> number(const std::string& sql, const std::vector<Value>& arguments = {});

    /// Quotes a name for use as an SQL identifier.
    std::string quoted(std::string_view name) const;

    std::string database() const;

    /// Sets a role's password. Only a hash of the password is sent to the server.
    void setPassword(const std::string& role, const std::string& password);

private:
    struct Closer {
        void operator()(pg_conn* handle) const;
        void operator()(pg_result* result) const;
    };

    void connect(const ServerAddress::Options& options);
    [[noreturn]] void explainFailureToConnect() const;
    void await(bool reading, bool writing, QDeadlineTimer deadline) const;
    void collect(bool started, const std::function<void(const Row&)>& visit);
    [[noreturn]] void lose() const;

    QString shown_;
    Pulse pulse_;
    std::unique_ptr<pg_conn, Closer> handle_;
};

} // namespace crivo::db
