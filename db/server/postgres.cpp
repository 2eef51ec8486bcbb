#include "db/server/postgres.h"

#include <QtEndian>

#include <libpq-fe.h>

namespace crivo::db {
namespace {

using namespace std::chrono_literals;

constexpr auto timeToConnect = 15s;
constexpr auto timeToAnswer = 300s; // Someone else may be sending a million posts.

/// libpq does not enforce connect_timeout for non-blocking connections, so the caller must.
QDeadlineTimer deadlineToConnect(const std::string& setting) {
    if (setting.empty())
        return {timeToConnect};
    bool isNumber = false;
    const int seconds = QByteArray::fromStdString(setting).trimmed().toInt(&isNumber);
    if (!isNumber)
        throw StorageError(Message::tr("The server's connect_timeout must be a whole number of seconds."));
    return seconds > 0 ? QDeadlineTimer(std::chrono::seconds(seconds)) : QDeadlineTimer(QDeadlineTimer::Forever);
}

template <class Number>
std::string bigEndian(Number number) {
    std::string bytes(sizeof number, '\0');
    qToBigEndian(number, bytes.data());
    return bytes;
}

QString reasonOf(const pg_conn* handle) {
    return QString::fromUtf8(PQerrorMessage(handle))
        .section('\n', 0, 0)
        .section("failed: ", -1)
        .remove("FATAL: ")
        .trimmed();
}

} // namespace

Postgres::Value::Value(std::int64_t number) : bytes(bigEndian(number)) {}

void Postgres::Array::add(const Value& element) {
    ++count_;
    elements_ += bigEndian(static_cast<std::int32_t>(element.bytes.size()));
    elements_ += element.bytes;
}

Postgres::Value Postgres::Array::take() {
    std::string header;
    // The dimensions, whether any element is null, the elements' type, their number, and the first index.
    for (const std::int32_t field : {1, 0, static_cast<std::int32_t>(type_), std::exchange(count_, 0), 1})
        header += bigEndian(field);
    return header + std::exchange(elements_, {});
}

std::string_view Postgres::Row::bytes(int column) const {
    const int length = PQgetlength(result_, 0, column);
    return length > 0 ? std::string_view(PQgetvalue(result_, 0, column), length) : std::string_view();
}

std::int64_t Postgres::Row::number(int column) const {
    const std::string_view value = bytes(column);
    return value.size() == sizeof(std::int64_t) ? qFromBigEndian<std::int64_t>(value.data()) : 0;
}

void Postgres::Closer::operator()(pg_conn* handle) const {
    PQfinish(handle);
}

void Postgres::Closer::operator()(pg_result* result) const {
    PQclear(result);
}

Postgres::Postgres(const ServerAddress& address, Pulse pulse) : shown_(address.shown()), pulse_(std::move(pulse)) {
    std::exception_ptr failure;
    for (const ServerAddress::Options& options : address.attempts()) {
        try {
            connect(options);
            return;
        } catch (const Untrusted&) {
            failure = std::current_exception(); // This error is more useful than another host's timeout.
        } catch (const Unreachable&) {
            failure = failure ? failure : std::current_exception();
        }
    }
    std::rethrow_exception(failure);
}

// Restricts the search path, so that no other role can plant an object in it. A client that vanishes in the middle of a
// transaction must not keep the others waiting.
void Postgres::begin() {
    script(
        "BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL search_path = pg_catalog, pg_temp;"
        "SET LOCAL idle_in_transaction_session_timeout = '2min'; SET LOCAL jit = off");
}

void Postgres::run(const std::string& sql, const std::vector<Value>& arguments,
                   const std::function<void(const Row&)>& visit) {
    std::vector<const char*> values;
    std::vector<int> lengths;
    for (const Value& argument : arguments) {
        values.push_back(argument.bytes.data());
        lengths.push_back(static_cast<int>(argument.bytes.size()));
    }
    const std::vector<int> binary(arguments.size(), 1);
    const bool alone = PQtransactionStatus(handle_.get()) == PQTRANS_IDLE;
    if (alone)
        begin();
    try {
        collect(PQsendQueryParams(handle_.get(), sql.c_str(), static_cast<int>(arguments.size()), nullptr,
                                  values.data(), lengths.data(), binary.data(), 1),
                visit);
    } catch (const Refused&) {
        if (alone)
            script("ROLLBACK");
        throw;
    }
    if (alone)
        script("COMMIT");
}

void Postgres::script(const std::string& sql) {
    collect(PQsendQuery(handle_.get(), sql.c_str()), {});
}

std::optional<std::int64_t> Postgres::number(const std::string& sql, const std::vector<Value>& arguments) {
    std::optional<std::int64_t> found;
    run(sql, arguments,
        [&](const Row& row) { found = row.bytes(0).empty() ? std::nullopt : std::optional(row.number(0)); });
    return found;
}

std::string Postgres::quoted(std::string_view name) const {
    const std::unique_ptr<char, decltype(&PQfreemem)> escaped(
        PQescapeIdentifier(handle_.get(), name.data(), name.size()), PQfreemem);
    if (!escaped)
        throw StorageError(Message::tr("“%1” cannot be a name on the server.").arg(name));
    return escaped.get();
}

std::string Postgres::database() const {
    return PQdb(handle_.get());
}

void Postgres::setPassword(const std::string& role, const std::string& password) {
    const std::unique_ptr<pg_result, Closer> result(PQchangePassword(handle_.get(), role.c_str(), password.c_str()));
    if (PQresultStatus(result.get()) != PGRES_COMMAND_OK)
        throw StorageError(Message::tr("Could not set the password of %1: %2.").arg(role, reasonOf(handle_.get())));
}

void Postgres::connect(const ServerAddress::Options& options) {
    const QDeadlineTimer deadline = deadlineToConnect(options.at("connect_timeout"));
    handle_.reset(startConnecting(options));
    pg_conn* const handle = handle_.get();
    PQsetNoticeProcessor(handle, [](void*, const char*) {}, nullptr);
    auto step = PQstatus(handle) == CONNECTION_BAD ? PGRES_POLLING_FAILED : PGRES_POLLING_WRITING;
    for (; step != PGRES_POLLING_OK && step != PGRES_POLLING_FAILED; step = PQconnectPoll(handle))
        await(step == PGRES_POLLING_READING, step == PGRES_POLLING_WRITING, deadline);
    if (step != PGRES_POLLING_OK)
        explainFailureToConnect();
    PQsetnonblocking(handle, 1);
}

// libpq has no codes for these failures, only messages.
void Postgres::explainFailureToConnect() const {
    const pg_conn* const handle = handle_.get();
    const QString words = QString::fromUtf8(PQerrorMessage(handle));
    if (words.contains("does not support SSL"))
        throw StorageError(
            Message::tr("%1 does not offer TLS, so Crivo sent it nothing. Ask its administrator to turn TLS on.")
                .arg(shown_));
    if (words.contains("certificate") && !words.contains("FATAL"))
        throw Untrusted(Message::tr("Could not verify the certificate of %1: %2. If the server has a private "
                                    "certificate, ask its administrator for that file, and tell Crivo to trust it.")
                            .arg(shown_, reasonOf(handle)));
    if (PQconnectionNeedsPassword(handle))
        throw StorageError(
            Message::tr("%1 asks for a password. Put it in the file ~/.pgpass, or type it on the Sharing page.")
                .arg(shown_));
    if (PQconnectionUsedPassword(handle) && words.contains("FATAL")) // Otherwise the host was skipped, e.g. a standby.
        throw StorageError(Message::tr("%1 did not let you in: %2. Check the address and your password.")
                               .arg(shown_, reasonOf(handle)));
    lose();
}

void Postgres::await(bool reading, bool writing, QDeadlineTimer deadline) const {
    constexpr pg_usec_time_t tenth = 100'000;
    while (!deadline.hasExpired()) {
        pulse_();
        const int ready = PQsocketPoll(PQsocket(handle_.get()), reading, writing, PQgetCurrentTimeUSec() + tenth);
        if (ready > 0)
            return;
        if (PQsocket(handle_.get()) < 0)
            lose();
    }
    throw Unreachable(
        Message::tr("%1 does not answer. Your work is safe here. Check the connection, and sync again.").arg(shown_));
}

void Postgres::collect(bool started, const std::function<void(const Row&)>& visit) {
    pg_conn* const handle = handle_.get();
    if (!started)
        lose();
    PQsetSingleRowMode(handle);
    std::optional<Refused> refusal;
    for (int unsent = PQflush(handle);;) {
        for (; unsent != 0 || PQisBusy(handle); unsent = PQflush(handle)) {
            if (unsent < 0)
                lose();
            await(true, unsent > 0, timeToAnswer);
            if (!PQconsumeInput(handle))
                lose();
        }
        const std::unique_ptr<pg_result, Closer> result(PQgetResult(handle));
        if (!result)
            break;
        if (PQresultStatus(result.get()) == PGRES_SINGLE_TUPLE && visit) {
            visit(Row(result.get()));
        } else if (PQresultStatus(result.get()) == PGRES_FATAL_ERROR) {
            const QString why = QString::fromUtf8(PQresultErrorField(result.get(), PG_DIAG_MESSAGE_PRIMARY));
            refusal.emplace(Message::tr("%1 refused: %2.").arg(shown_, why),
                            PQresultErrorField(result.get(), PG_DIAG_SQLSTATE));
        }
    }
    if (PQstatus(handle) != CONNECTION_OK)
        lose();
    if (refusal)
        throw Refused(*refusal);
}

void Postgres::lose() const {
    throw Unreachable(
        Message::tr(
            "Could not reach %1: %2. Your work is safe here. Check the address and the connection, and sync again.")
            .arg(shown_, reasonOf(handle_.get())));
}

} // namespace crivo::db
