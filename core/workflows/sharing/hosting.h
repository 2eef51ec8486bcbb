#pragma once

#include "core/workflows/sharing/sharing.h"

namespace crivo {

/// A database role on the team's server, and the member that it belongs to.
struct Login {
    std::string role;
    std::string name;     ///< The same as the role if empty.
    std::string password; ///< Left as it is if empty.
};

struct Hosting {
    std::vector<Login> logins;                ///< All of them, without passwords.
    std::vector<std::string> withoutPassword; ///< Roles that have just been made, and were given none.
    SyncReport upload;
};

/// Prepares a database for a project, as a role that may create databases and roles, and uploads the whole project.
/// People who are not members yet are added. Running it again grants and revokes people's access.
Hosting hostProject(Project& project, const TeamAddress& address, const std::vector<Login>& admitted,
                    const std::vector<std::string>& dismissed = {}, const Progress& progress = unwatched);

/// Gives each login the password that a file has for its role, in a line `role:password`.
void readPasswords(const QString& path, std::vector<Login>& logins);

} // namespace crivo
