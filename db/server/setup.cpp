#include "db/server/setup.h"

#include <QFile>
#include <set>

#include <fmt/format.h>

namespace crivo::db {
namespace {

/// Returns false if the database cannot be made, or is there already.
bool makeDatabase(const ServerAddress& address, const Postgres::Pulse& pulse) {
    const std::string name = address.resolved()["dbname"];
    ServerAddress maintenance = address;
    maintenance.set("dbname", "postgres");
    std::optional<Postgres> server;
    try {
        server.emplace(maintenance, pulse);
    } catch (const StorageError&) {
        return false;
    }
    if (name.empty() || server->number("SELECT 1::bigint FROM pg_database WHERE datname = $1::text", {name}))
        return false;
    server->script("CREATE DATABASE " + server->quoted(name) + " TEMPLATE template0 ENCODING 'UTF8' LOCALE 'C'");
    return true;
}

Postgres connectTo(const ServerAddress& address, const Postgres::Pulse& pulse) {
    try {
        return {address, pulse};
    } catch (const StorageError&) {
        if (!makeDatabase(address, pulse))
            throw;
        return {address, pulse};
    }
}

void runScript(Postgres& server, const QString& resource) {
    QFile sql(resource);
    if (!sql.open(QIODevice::ReadOnly))
        throw StorageError(sql.errorString());
    server.script(sql.readAll().toStdString());
}

void makeTables(Postgres& server, const std::string& project) {
    if (!server.number("SELECT 1::bigint WHERE current_setting('server_version_num')::int >= 140000"
                       " AND current_setting('server_encoding') = 'UTF8'"))
        throw StorageError(Message::tr(
            "Crivo needs PostgreSQL 14 or later, and a database in UTF-8. Name a new database, and it will make one."));
    runScript(server, ":/server/team.sql");
    server.run("INSERT INTO crivo.project (id) VALUES ($1)", {project});
}

/// Returns whether the role had to be made.
bool admit(Postgres& server, const Account& account) {
    constexpr std::size_t longestName = 63; // The server would cut a longer one short.
    if (account.role.empty() || account.role.size() > longestName)
        throw StorageError(
            Message::tr("“%1” cannot be an account. Give a shorter one, as in ana=%1.").arg(account.role));
    const std::string role = server.quoted(account.role);
    const bool isNew = !server.number("SELECT 1::bigint FROM pg_roles WHERE rolname = $1::text", {account.role});
    if (isNew)
        server.script("CREATE ROLE " + role + " LOGIN");
    if (!account.password.empty())
        server.setPassword(account.role, account.password);
    server.script(
        fmt::format("GRANT CONNECT ON DATABASE {1} TO {0}; GRANT USAGE ON SCHEMA crivo TO {0};"
                    "GRANT SELECT ON crivo.project, crivo.devices, crivo.changes, crivo.posts TO {0};"
                    "GRANT EXECUTE ON FUNCTION crivo.me, crivo.take_turn, crivo.add_changes, crivo.add_posts TO {0}",
                    role, server.quoted(server.database())));
    server.run("INSERT INTO crivo.accounts VALUES ($1, $2) ON CONFLICT (role) DO UPDATE SET member = $2",
               {account.role, static_cast<std::int64_t>(account.member)});
    return isNew;
}

void dismiss(Postgres& server, const std::string& role) {
    if (!server.number("DELETE FROM crivo.accounts WHERE role = $1 RETURNING member", {role}))
        throw StorageError(
            Message::tr("“%1” is not an account of this team. “crivo host” without options lists them.").arg(role));
    if (server.number("SELECT 1::bigint FROM pg_roles WHERE rolname = $1::text AND rolname <> current_user", {role}))
        server.script(fmt::format(
            "REVOKE ALL ON ALL TABLES IN SCHEMA crivo FROM {0}; REVOKE ALL ON ALL FUNCTIONS IN SCHEMA crivo FROM {0};"
            "REVOKE ALL ON SCHEMA crivo FROM {0}",
            server.quoted(role)));
}

} // namespace

std::vector<Account> prepareServer(const ServerAddress& address, const std::string& project,
                                   const std::vector<Account>& admitted, const std::vector<std::string>& dismissed,
                                   const Postgres::Pulse& pulse) {
    Postgres server = connectTo(address, pulse);
    server.begin();
    if (!server.number("SELECT 1::bigint FROM pg_namespace WHERE nspname = 'crivo'"))
        makeTables(server, project);
    if (!server.number("SELECT 1::bigint FROM crivo.project WHERE id = $1", {project}))
        throw StorageError(
            Message::tr("%1 holds another project. Give each project a database of its own.").arg(address.shown()));
    runScript(server, ":/server/erasure.sql");

    std::set<std::string> made;
    for (const Account& account : admitted)
        if (admit(server, account))
            made.insert(account.role);
    for (const std::string& role : dismissed)
        dismiss(server, role);

    std::vector<Account> all;
    server.run("SELECT role, member FROM crivo.accounts ORDER BY role", {}, [&](const Postgres::Row& row) {
        const std::string role(row.bytes(0));
        all.push_back({.role = role, .member = MemberId{row.number(1)}, .isNew = made.contains(role)});
    });
    server.script("COMMIT");
    return all;
}

} // namespace crivo::db
