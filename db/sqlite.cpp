#include "db/sqlite.h"

#include <QDir>
#include <QFileInfo>
#include <QScopeGuard>
#include <QUrl>
#include <thread>

#include <sqlite3.h>

#include "db/early_writeback.h"
#include "db/file_locks.h"
#include "db/storage_error.h"

namespace crivo::db {
namespace {

int openFlags(Access access) {
    if (access == Access::FileAlone)
        return SQLITE_OPEN_READONLY | SQLITE_OPEN_URI;
    // Readers open the file for writing too, and are then limited to queries. SQLite needs write access to recover the
    // write-ahead log after a crash.
    return SQLITE_OPEN_READWRITE | (access == Access::Create ? SQLITE_OPEN_CREATE : 0);
}

/// The path is made absolute so that no file name is taken for a URI or for ":memory:".
QByteArray nameFor(const QString& path, Access access) {
    const QString absolute = QFileInfo(path).absoluteFilePath();
    return access == Access::FileAlone ? QUrl::fromLocalFile(absolute).toEncoded() + "?immutable=1" : absolute.toUtf8();
}

/// SQLite takes a null pointer for NULL, and an empty view may have one.
const char* nonNull(std::string_view bytes) {
    return bytes.empty() ? "" : bytes.data();
}

} // namespace

Rows::~Rows() {
    sqlite3_reset(statement_);
}

bool Rows::next() {
    const int result = sqlite3_step(statement_);
    if (result != SQLITE_ROW && result != SQLITE_DONE)
        connection_.check(result);
    return result == SQLITE_ROW;
}

void Rows::bind(int index, double value) {
    connection_.check(sqlite3_bind_double(statement_, index, value));
}

void Rows::bind(int index, std::string_view text) {
    connection_.check(
        sqlite3_bind_text64(statement_, index, nonNull(text), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Rows::bind(int index, Blob blob) {
    connection_.check(sqlite3_bind_blob64(statement_, index, nonNull(blob.bytes), blob.bytes.size(), SQLITE_TRANSIENT));
}

void Rows::bindInteger(int index, std::int64_t value) {
    connection_.check(sqlite3_bind_int64(statement_, index, value));
}

void Rows::bindNull(int index) {
    connection_.check(sqlite3_bind_null(statement_, index));
}

bool Rows::isNull(int column) const {
    return sqlite3_column_type(statement_, column) == SQLITE_NULL;
}

std::int64_t Rows::integer(int column) const {
    return sqlite3_column_int64(statement_, column);
}

double Rows::real(int column) const {
    return sqlite3_column_double(statement_, column);
}

std::string_view Rows::bytes(int column) const {
    const auto* data = static_cast<const char*>(sqlite3_column_blob(statement_, column));
    return {data, static_cast<std::size_t>(sqlite3_column_bytes(statement_, column))};
}

void Connection::Closer::operator()(sqlite3* handle) const {
    sqlite3_close_v2(handle);
}

void Connection::Closer::operator()(sqlite3_stmt* statement) const {
    sqlite3_finalize(statement);
}

Connection::Connection(QString path, const QByteArray& name, int flags) : path_(std::move(path)) {
    useOpenFileLocks();
    useEarlyWriteback();
    sqlite3* handle = nullptr;
    const int result = sqlite3_open_v2(name.constData(), &handle, flags | SQLITE_OPEN_NOMUTEX, nullptr);
    handle_.reset(handle);
    check(result);
    sqlite3_busy_handler(handle, waitForLock, callbacks_.get());
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
}

Connection::Connection(const QString& path, Access access)
    : Connection(QFileInfo(path).absoluteFilePath(), nameFor(path, access), openFlags(access)) {
    if (access == Access::Inspect)
        sqlite3_db_config(handle_.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    if (access == Access::Read || access == Access::Inspect)
        script("PRAGMA query_only = ON");
}

Connection::~Connection() {
    if (guard_)
        guard_->beforeClosing(*this);
}

Connection Connection::copyInMemory() const {
    Connection copy(path_, ":memory:", SQLITE_OPEN_READWRITE);
    sqlite3_backup* const backup = sqlite3_backup_init(copy.handle_.get(), "main", handle_.get(), "main");
    if (!backup)
        copy.check(sqlite3_errcode(copy.handle_.get()));
    sqlite3_backup_step(backup, -1);
    copy.check(sqlite3_backup_finish(backup));
    return copy;
}

void Connection::refuseWrites(const QString& reason) {
    script("PRAGMA query_only = ON");
    refusal_ = reason;
}

void Connection::checkInPlace() const {
    if (guard_)
        guard_->check(*this);
}

void Connection::stopWhen(std::function<bool()> shouldStop) {
    callbacks_->shouldStop = std::move(shouldStop);
    const auto ask = [](void* callbacks) { return static_cast<int>(static_cast<Callbacks*>(callbacks)->shouldStop()); };
    sqlite3_progress_handler(handle_.get(), 10'000, ask, callbacks_.get());
}

Connection::Patience Connection::setPatience(Patience patience) const {
    return std::exchange(callbacks_->patience, std::move(patience));
}

bool Connection::awaitWriteLock(std::chrono::milliseconds limit) const {
    Patience usual = setPatience([limit](std::chrono::milliseconds waited) { return waited < limit; });
    const int result = sqlite3_exec(handle_.get(), "BEGIN IMMEDIATE; ROLLBACK", nullptr, nullptr, nullptr);
    setPatience(std::move(usual));
    return result != SQLITE_BUSY;
}

// Most writes take a millisecond or two, so the first pauses are short.
int Connection::waitForLock(void* callbacks, int tries) {
    using namespace std::chrono;
    auto& [shouldStop, patience, waitingSince] = *static_cast<Callbacks*>(callbacks);
    if (tries == 0)
        waitingSince = steady_clock::now();
    if ((shouldStop && shouldStop()) ||
        (patience && !patience(duration_cast<milliseconds>(steady_clock::now() - waitingSince))))
        return 0;
    std::this_thread::sleep_for(tries < 100 ? 200us : 5ms);
    return 1;
}

bool Connection::isReadOnly() const {
    return !refusal_.isEmpty() || sqlite3_db_readonly(handle_.get(), "main") == 1;
}

void Connection::dropCache() const {
    sqlite3_db_release_memory(handle_.get());
}

void Connection::script(const std::string& sql) const {
    check(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Connection::withoutForeignKeys(const std::function<void()>& work) {
    int were = 0;
    sqlite3_db_config(handle_.get(), SQLITE_DBCONFIG_ENABLE_FKEY, -1, &were);
    sqlite3_db_config(handle_.get(), SQLITE_DBCONFIG_ENABLE_FKEY, 0, nullptr);
    const auto restore =
        qScopeGuard([&] { sqlite3_db_config(handle_.get(), SQLITE_DBCONFIG_ENABLE_FKEY, were, nullptr); });
    work();
}

std::int64_t Connection::lastKey() const {
    return sqlite3_last_insert_rowid(handle_.get());
}

bool Connection::inTransaction() const {
    return sqlite3_get_autocommit(handle_.get()) == 0;
}

std::int64_t Connection::rowsChanged() const {
    return sqlite3_changes64(handle_.get());
}

sqlite3_stmt* Connection::prepared(std::string_view sql) const {
    if (const auto known = statements_.find(sql); known != statements_.end())
        return known->second.get();
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v3(handle_.get(), sql.data(), static_cast<int>(sql.size()), SQLITE_PREPARE_PERSISTENT,
                             &statement, nullptr));
    statements_.emplace(sql, statement);
    return statement;
}

void Connection::check(int result) const {
    if (result == SQLITE_OK)
        return;
    const QString file = QDir::toNativeSeparators(path_);
    switch (result) {
    case SQLITE_BUSY:
        throw StorageError(Message::tr("Another program is writing to %1. Try again when it has finished.").arg(file));
    case SQLITE_NOMEM:
        throw std::bad_alloc();
    case SQLITE_FULL:
        throw Unwritable(
            Message::tr("Could not save to %1: the disk is full. Free some space and try again.").arg(file));
    case SQLITE_READONLY:
        if (!refusal_.isEmpty())
            throw Unwritable(refusal_);
        throw Unwritable(
            Message::tr("Could not save to %1: it is read-only. Make it and its folder writable, and open it again.")
                .arg(file));
    case SQLITE_IOERR:
        throw Unwritable(
            Message::tr("Could not read or write %1. Check that its disk is connected and has room.").arg(file));
    case SQLITE_CANTOPEN:
        throw Unwritable(
            Message::tr("Could not open %1. Check that its folder exists and that you may write there.").arg(file));
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
        throw Damaged(Message::tr("%1 is damaged, or is not a Crivo project.").arg(file));
    default:
        throw StorageError(
            Message::tr("Could not use %1: %2.").arg(file, QString::fromUtf8(sqlite3_errmsg(handle_.get()))));
    }
}

// The delegated constructor has finished when the guard is called, so the destructor rolls back if the guard throws.
Transaction::Transaction(const Connection& connection, Access access)
    : Transaction(connection, access == Access::Read ? nullptr : connection.guard_.get()) {
    if (!outermost_)
        return;
    connection_.query(access == Access::Read ? "BEGIN" : "BEGIN IMMEDIATE").next();
    if (guard_)
        guard_->check(connection_);
}

Transaction::Transaction(const Connection& connection, Guard* guard)
    : connection_(connection), outermost_(!connection.inTransaction()), guard_(guard) {}

Transaction::~Transaction() {
    if (outermost_ && connection_.inTransaction())
        sqlite3_exec(connection_.handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
}

void Transaction::commit() {
    if (outermost_ && guard_)
        guard_->commit(connection_);
    else if (outermost_)
        connection_.query("COMMIT").next();
}

} // namespace crivo::db
