#pragma once

#include "db/server/postgres.h"
#include "db/transfer.h"

namespace crivo::db {

/// A member's session with the database that keeps a team's log. What they may do is decided there, by team.sql.
class Server {
public:
    /// Throws unless the database has been prepared, and the role is one of its members.
    Server(const ServerAddress& address, const Postgres::Pulse& pulse);

    const std::string& project() const { return project_; }

    /// The member that the database role belongs to. The database's owner need not be a member.
    std::optional<MemberId> member() const { return member_; }

    void fetch(const VersionVector& held, const ChangeSink& sink);

    struct Receipt {
        std::int64_t taken = 0;
        std::int64_t notTheirs = 0; ///< Refused because they are someone else's work.
        std::int64_t forLeads = 0;  ///< Refused because the member is not a lead.
    };
    using Reader = std::function<void(ChangeId first, std::int64_t last, const ChangeSink&)>;

    /// Sends the changes in `held` that the server lacks, in one transaction. A device's changes are accepted or
    /// refused together.
    Receipt send(const VersionVector& held, const Reader& read);

private:
    VersionVector versionVector();

    Postgres connection_;
    std::string project_;
    std::optional<MemberId> member_;
};

} // namespace crivo::db
