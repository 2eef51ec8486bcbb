#pragma once

#include "core/project/project.h"
#include "db/server/address.h"

namespace crivo {

/// Where a team's changes are: a folder, a bundle or a server.
class TeamAddress {
public:
    enum class Kind { Folder, Bundle, Server };

    /// Parses a path or a URL. A password, here or in the URL, is used only to log in to the server.
    explicit TeamAddress(const QString& text, const QString& password = {});

    /// Whether the text is meant for a server, which may ask for a password.
    static bool isServer(const QString& text) { return db::ServerAddress::isMeant(text); }

    /// Trusts a server whose certificate is in this PEM file, or was signed by one that is. It becomes part of shown().
    void trust(const QString& certificate);

    Kind kind() const;

    /// An absolute path, or a URL without its password.
    const QString& shown() const { return shown_; }

    const db::ServerAddress& server() const { return server_.value(); }

private:
    std::optional<db::ServerAddress> server_;
    QString shown_;
};

/// Where this user last synced this file. It is kept in their settings, so a project from a stranger cannot make Crivo
/// connect or write anywhere. The address follows the file when that is renamed or moved. A password is kept only in
/// memory, until the program ends.
std::optional<TeamAddress> rememberedAddress(const Project& project);
void rememberAddress(const Project& project, const std::optional<TeamAddress>& address);

/// The project's id, which is the same in every copy.
std::string projectId(const Project& project);

} // namespace crivo
