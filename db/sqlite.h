#pragma once

#include <QString>
#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

struct sqlite3;
struct sqlite3_stmt;

namespace crivo::db {

class Connection;

struct Blob {
    std::string_view bytes;
};

/// A running statement and its current row. Views into a row are valid until the next row is read.
class Rows {
public:
    Rows(const Rows&) = delete;
    Rows& operator=(const Rows&) = delete;
    ~Rows();

    bool next();

    template <class T>
    T get(int column) const {
        if constexpr (requires(T value) { value.has_value(); })
            return isNull(column) ? T() : T(get<typename T::value_type>(column));
        else if constexpr (std::is_floating_point_v<T>)
            return real(column);
        else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>)
            return static_cast<T>(integer(column));
        else
            return T(bytes(column));
    }

private:
    friend class Connection;

    template <class... Arguments>
    Rows(const Connection& connection, sqlite3_stmt* statement, const Arguments&... arguments)
        : connection_(connection), statement_(statement) {
        [[maybe_unused]] int index = 0;
        (bind(++index, arguments), ...);
    }

    template <class T>
    void bind(int index, const std::optional<T>& value) {
        value ? bind(index, *value) : bindNull(index);
    }
    template <class T>
        requires std::is_integral_v<T> || std::is_enum_v<T>
    void bind(int index, T value) {
        bindInteger(index, static_cast<std::int64_t>(value));
    }
    void bind(int index, double value);
    void bind(int index, std::string_view text);
    void bind(int index, Blob blob);
    void bindInteger(int index, std::int64_t value);
    void bindNull(int index);

    bool isNull(int column) const;
    std::int64_t integer(int column) const;
    double real(int column) const;
    std::string_view bytes(int column) const;

    const Connection& connection_;
    sqlite3_stmt* statement_;
};

enum class Access {
    Read,
    Write,
    Create,
    Inspect,  ///< Reads, and never checkpoints the write-ahead log.
    FileAlone ///< Reads the file as it is on disk, with no log and no locks.
};

/// Checks and commits a connection's writes. The guard is destroyed after the connection has closed the file.
class Guard {
public:
    virtual ~Guard() = default;

    /// Throws if nothing may be written. Called at the start of each write transaction.
    virtual void check(const Connection& connection) = 0;

    /// Ends each write transaction.
    virtual void commit(const Connection& connection) = 0;

    virtual void beforeClosing(const Connection& connection) noexcept = 0;
};

/// One SQLite connection, hardened against files from strangers. One thread at a time may use it.
///
/// Statements are prepared once and kept, so one must end before the same SQL runs again. Failures throw
/// db::StorageError. A write waits for other writers for as long as they take.
class Connection {
public:
    /// A busy handler: given the time waited so far, returns whether to keep waiting.
    using Patience = std::function<bool(std::chrono::milliseconds)>;

    Connection(const QString& path, Access access);
    Connection(Connection&&) = default;
    ~Connection();

    /// A private in-memory copy of the database. It reports the same path, and is discarded when closed.
    Connection copyInMemory() const;

    void setGuard(std::unique_ptr<Guard> guard) { guard_ = std::move(guard); }

    /// Makes every write fail with this message.
    void refuseWrites(const QString& reason);

    /// Throws Displaced if this connection writes to a file that was moved, deleted or overwritten.
    void checkInPlace() const;

    /// Makes long statements call `shouldStop` regularly, and throw if it returns true.
    void stopWhen(std::function<bool()> shouldStop);

    /// Sets the busy handler, which a statement calls while it waits for a lock. Returns the previous handler.
    Patience setPatience(Patience patience) const;

    /// Waits up to `limit` for other writers to finish, and returns whether they have.
    bool awaitWriteLock(std::chrono::milliseconds limit) const;

    const QString& path() const { return path_; }

    /// Runs any number of statements that take no arguments.
    void script(const std::string& sql) const;

    template <class... Arguments>
    Rows query(std::string_view sql, const Arguments&... arguments) const {
        return Rows(*this, prepared(sql), arguments...);
    }

    /// Returns the number of rows changed.
    template <class... Arguments>
    std::int64_t run(std::string_view sql, const Arguments&... arguments) {
        query(sql, arguments...).next();
        return rowsChanged();
    }

    /// Runs `work` with foreign keys neither checked nor cascaded, even in a transaction. No statement may be running.
    void withoutForeignKeys(const std::function<void()>& work);

    /// The first column of the first row, if there is a row.
    template <class T, class... Arguments>
    std::optional<T> value(std::string_view sql, const Arguments&... arguments) const {
        Rows rows = query(sql, arguments...);
        return rows.next() ? rows.get<std::optional<T>>(0) : std::nullopt;
    }

    /// The first column of every row.
    template <class T, class... Arguments>
    std::vector<T> column(std::string_view sql, const Arguments&... arguments) const {
        std::vector<T> values;
        for (Rows rows = query(sql, arguments...); rows.next();)
            values.push_back(rows.get<T>(0));
        return values;
    }

    std::int64_t lastKey() const;
    bool inTransaction() const;
    bool isReadOnly() const;

    /// Drops the pages held in memory, so that they are read from the disk again.
    void dropCache() const;

private:
    friend class Rows;
    friend class Transaction;

    struct Closer {
        void operator()(sqlite3* handle) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    /// SQLite keeps a pointer to these, so their address must not change when the Connection is moved.
    struct Callbacks {
        std::function<bool()> shouldStop;
        Patience patience;
        std::chrono::steady_clock::time_point waitingSince;
    };

    Connection(QString path, const QByteArray& name, int flags);
    static int waitForLock(void* callbacks, int tries);
    sqlite3_stmt* prepared(std::string_view sql) const;
    std::int64_t rowsChanged() const;
    void check(int result) const;

    QString path_;
    QString refusal_;
    std::unique_ptr<Guard> guard_;
    std::unique_ptr<Callbacks> callbacks_ = std::make_unique<Callbacks>();
    std::unique_ptr<sqlite3, Closer> handle_;
    mutable std::map<std::string, std::unique_ptr<sqlite3_stmt, Closer>, std::less<>> statements_;
};

/// Rolls back unless committed. Inside another transaction it does nothing, and the outer one decides.
class Transaction {
public:
    Transaction(const Connection& connection, Access access);
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction();

    void commit();

private:
    Transaction(const Connection& connection, Guard* guard);

    const Connection& connection_;
    bool outermost_;
    Guard* guard_;
};

} // namespace crivo::db
