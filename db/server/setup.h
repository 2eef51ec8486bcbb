#pragma once

#include "db/records.h"
#include "db/server/postgres.h"

namespace crivo::db {

struct Account {
    std::string role;
    MemberId member{};
    std::string password; ///< Set unless empty.
    bool isNew = false;   ///< The role has just been made.
};

/// Makes what is missing of the database, its tables and the roles, admits the one set of roles and shuts out the
/// other. All but the making of the database is one transaction. It refuses a database of another project.
///
/// Returns all who are admitted, by role and without passwords.
std::vector<Account> prepareServer(const ServerAddress& address, const std::string& project,
                                   const std::vector<Account>& admitted, const std::vector<std::string>& dismissed,
                                   const Postgres::Pulse& pulse);

} // namespace crivo::db
