#pragma once

#include <QString>
#include <map>
#include <string>

namespace crivo::db {

/// Where a PostgreSQL database is and how to log in, as libpq reads it from a URL or from `key=value` pairs.
class ServerAddress {
public:
    /// Whether the text is meant as one, even if it is mistyped. Such text may hold a password, and must not be shown.
    static bool isMeant(const QString& text);

    /// Throws an Error that does not repeat the text.
    explicit ServerAddress(const QString& text);

    /// A URL of the same address with no password or other secret.
    QString shown() const;

    /// By libpq's keywords. For a host other than this machine they insist on TLS, unless someone has said otherwise.
    std::map<std::string, std::string> options() const;

    void set(const std::string& keyword, const std::string& value) { given_[keyword] = value; }

private:
    std::map<std::string, std::string> given_;
};

} // namespace crivo::db
