#pragma once

#include "core/sync/transport.h"
#include "db/server/server.h"

namespace crivo {

/// The PostgreSQL server as a transport. It removes erased text by itself.
class ServerTransport : public sync::Transport {
public:
    ServerTransport(const db::ServerAddress& address, const db::Postgres::Pulse& pulse) : server_(address, pulse) {}

    std::optional<db::MemberId> member() const { return server_.member(); }

    std::vector<std::string> projects() override;
    void fetch(const std::string& project, const sync::VersionVector& held, const sync::Sink& sink,
               sync::Report& report) override;
    void send(const std::string& project, sync::Log& log, sync::Report& report) override;

private:
    db::Server server_;
};

} // namespace crivo
