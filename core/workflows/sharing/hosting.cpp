#include "core/workflows/sharing/hosting.h"

#include <QFile>
#include <algorithm>

#include "core/project/members.h"
#include "core/workflows/sharing/outbox.h"
#include "core/workflows/sharing/server_transport.h"
#include "db/members.h"
#include "db/server/setup.h"

namespace crivo {

Hosting hostProject(Project& project, const TeamAddress& address, const std::vector<Login>& admitted,
                    const std::vector<std::string>& dismissed, const Progress& progress) {
    if (address.kind() != TeamAddress::Kind::Server)
        throw Error(Message::tr(
            "Give the address of a server, as postgresql://admin@host/database. A folder needs no preparing."));
    project.requireClaimed();
    const auto pulse = [&] { progress(0); };
    const std::string id = projectId(project);
    std::vector<db::Account> accounts;
    project.write([&] {
        for (const auto& [role, name, password] : admitted)
            accounts.push_back({role, enrol(project, name.empty() ? role : name), password});
        accounts = db::prepareServer(address.server(), id, accounts, dismissed, pulse);
    });

    Hosting hosting;
    Outbox outbox(project, progress);
    ServerTransport(address.server(), pulse).send(id, outbox, hosting.upload);
    const std::vector<db::MemberRow> members = db::readMembers(project.file());
    for (const db::Account& account : accounts) {
        // Another lead may have admitted someone whom this copy has not heard of.
        const bool known =
            std::ranges::any_of(members, [&](const db::MemberRow& row) { return row.member.id == account.member; });
        hosting.logins.push_back({account.role, known ? project.roster()[account.member].name : ""});
        if (account.isNew && std::ranges::find(admitted, account.role, &Login::role)->password.empty())
            hosting.withoutPassword.push_back(account.role);
    }
    return hosting;
}

void readPasswords(const QString& path, std::vector<Login>& logins) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        throw Error(Message::tr("Could not read %1: %2.").arg(path, file.errorString()));
    int number = 0;
    for (const QByteArray& line : file.readAll().split('\n')) {
        ++number;
        if (line.trimmed().isEmpty())
            continue;
        const qsizetype colon = line.indexOf(':');
        const auto login = std::ranges::find(logins, line.left(colon).toStdString(), &Login::role);
        if (colon < 0 || login == logins.end())
            throw Error(Message::tr("%1, line %2: write role:password, for a role that is being admitted.")
                            .arg(path, QString::number(number)));
        login->password = line.sliced(colon + 1).toStdString();
    }
}

} // namespace crivo
