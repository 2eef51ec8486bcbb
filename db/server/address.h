#pragma once

#include <QString>
#include <map>
#include <string>
#include <vector>

struct pg_conn;

namespace crivo::db {

/// Where a PostgreSQL database is and how to log in, as libpq reads it from a URL or from `key=value` pairs.
class ServerAddress {
public:
    /// Whether the text looks like a server address, even a mistyped one. Such text may hold a password, and must not
    /// be shown.
    static bool isMeant(const QString& text);

    /// Throws StorageError if the text is invalid. The message does not repeat the text.
    explicit ServerAddress(const QString& text);

    /// A URL of the same address with no password or other secret.
    QString shown() const;

    /// Connection options, keyed by libpq's keywords.
    using Options = std::map<std::string, std::string>;

    /// What was given, with the gaps filled from the service file, the PG* variables and libpq's defaults.
    Options resolved() const;

    /// The options for each of its hosts, in the order to try them. For a host other than this computer they verify the
    /// certificate, unless someone has chosen an sslmode.
    std::vector<Options> attempts() const;

    void set(const std::string& keyword, const std::string& value) { given_[keyword] = value; }

private:
    Options given_;
};

/// Starts connecting, as PQconnectStartParams does. The caller must PQfinish() the result.
pg_conn* startConnecting(const ServerAddress::Options& options);

} // namespace crivo::db
