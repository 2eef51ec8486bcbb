#pragma once

#include "db/records.h"
#include "db/server/postgres.h"

namespace crivo::db {

struct Account {
    std::string role;
    MemberId member{};
    std::string password; ///< If empty, the role's password is not changed.
    bool isNew = false;   ///< The role has just been made.
};

/// Creates the database, its tables and the roles where they are missing, gives access to one set of roles and revokes
/// it from the other. Everything but creating the database is one transaction. Refuses another project's database.
///
/// Returns all accounts that have access, sorted by role and without passwords.
std::vector<Account> prepareServer(const ServerAddress& address, const std::string& project,
                                   const std::vector<Account>& admitted, const std::vector<std::string>& dismissed,
                                   const Postgres::Pulse& pulse);

} // namespace crivo::db
