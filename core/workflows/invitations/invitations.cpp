#include "core/workflows/invitations/invitations.h"

#include <QStandardPaths>

#include "core/base/error.h"
#include "core/project/cache.h"
#include "core/project/members.h"
#include "core/project/servings.h"
#include "core/workflows/invitations/tokens.h"
#include "db/tasks.h"

namespace crivo {
namespace {

// Times are in milliseconds since 1970.
constexpr const char* invitationTables = R"(
CREATE TABLE invitations (
    member  INTEGER PRIMARY KEY,
    digest  TEXT UNIQUE, -- null once revoked
    created INTEGER NOT NULL,
    seen    INTEGER
) STRICT;
CREATE TABLE studies (
    name     TEXT PRIMARY KEY,
    digest   TEXT UNIQUE,
    consent  TEXT NOT NULL,
    quota    INTEGER NOT NULL,
    checks   INTEGER NOT NULL,
    places   INTEGER NOT NULL,
    code     TEXT NOT NULL,
    redirect TEXT NOT NULL,
    closed   INTEGER NOT NULL
) STRICT;
CREATE TABLE workers (
    member     INTEGER PRIMARY KEY,
    study      TEXT NOT NULL,
    id         TEXT NOT NULL COLLATE NOCASE,
    submission TEXT NOT NULL,
    consent    TEXT NOT NULL, -- the text that they agreed to
    joined     INTEGER NOT NULL,
    finished   INTEGER,
    UNIQUE (study, id)
) STRICT;
CREATE TABLE page (one INTEGER PRIMARY KEY CHECK (one = 1), url TEXT NOT NULL) STRICT;
PRAGMA user_version = 1)";

} // namespace

InvitationStore::InvitationStore(const Project& project)
    : file_(std::make_unique<db::Connection>(servingFolder() + '/' + projectFolderName(project) + ".sqlite",
                                             db::Access::Create)) {
    file_->script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    const auto version = [&] { return *file_->value<int>("PRAGMA user_version"); };
    if (version() > 1)
        throw Error(Message::tr("%1 was written by a newer Crivo. Update Crivo to use it.").arg(file_->path()));
    if (version() == 1)
        return;
    db::Transaction transaction(*file_, db::Access::Write);
    if (version() == 0) // Another program may have been quicker.
        file_->script(invitationTables);
    transaction.commit();
}

InvitationStore::~InvitationStore() = default;

std::optional<MemberId> InvitationStore::holderOf(std::string_view cookie) const {
    return file_->value<MemberId>("SELECT member FROM invitations WHERE digest = ?", digestOf(cookie));
}

void InvitationStore::admit(MemberId member, std::string_view token) {
    file_->run("INSERT INTO invitations VALUES (?1, ?2, ?3, NULL) ON CONFLICT (member) DO UPDATE SET digest = ?2",
               member, digestOf(cookieOf(token)), QDateTime::currentMSecsSinceEpoch());
}

void InvitationStore::recordVisits(const std::map<MemberId, QDateTime>& visits) {
    db::Transaction transaction(*file_, db::Access::Write);
    for (const auto& [member, time] : visits)
        file_->run("UPDATE invitations SET seen = ? WHERE member = ?", time.toMSecsSinceEpoch(), member);
    transaction.commit();
}

QString InvitationStore::pageUrl() const {
    return QString::fromStdString(
        file_->value<std::string>("SELECT url FROM page").value_or(fmt::format("http://127.0.0.1:{}/", usualPort)));
}

void InvitationStore::setPageUrl(const QString& url) {
    file_->run("REPLACE INTO page VALUES (1, ?)", checkedPageUrl(url).toStdString());
}

QString servingFolder() {
    QString folder = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/crivo/serving";
    if (!QDir().mkpath(folder) ||
        !QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        throw Error(Message::tr("Could not make the folder %1. Check that you may write there.").arg(folder));
    return folder;
}

void requireServable(const Project& project) {
    project.requireClaimed();
    project.requireLead(project.owner().id);
    if (project.isReadOnly())
        throw Error(Message::tr("%1 is read-only, so it cannot take anyone's labels.").arg(project.path()));
    if (project.isPersonal())
        throw Error(Message::tr("This copy syncs with the team's server as %1, and takes only their own work. Serve "
                                "from a copy that has joined with the account of the database's owner.")
                        .arg(project.owner().name));
}

QString invite(Project& project, InvitationStore& store, std::string_view name, const QString& pageUrl) {
    requireServable(project);
    const QString url = checkedPageUrl(pageUrl);
    const std::string token = newToken();
    const MemberId member = enrol(project, name);
    for (const Member& alias : project.roster().aliasesOf(member))
        store.file().run("DELETE FROM invitations WHERE member = ?", alias.id);
    store.admit(member, token);
    return url + '#' + QString::fromStdString(token);
}

void revokeInvitation(Project& project, InvitationStore& store, MemberId member) {
    project.requireLead(project.owner().id);
    const std::vector<Member> names = project.roster().withAliases(member);
    std::int64_t revoked = 0;
    for (const Member& name : names)
        revoked += store.file().run("UPDATE invitations SET digest = NULL WHERE member = ?", name.id);
    if (revoked == 0)
        throw Error(Message::tr("%1 has not been invited from this computer.").arg(names.front().name));
    releaseOpenPosts(project, names.front().id);
}

void releaseOpenPosts(Project& project, MemberId member) {
    const auto releasable = [&] {
        std::vector<PostKey> posts;
        for (const db::Task& task : db::openWork(project.file(), member))
            if (task.phase == 0 &&
                !std::ranges::contains(std::array{Reason::Check, Reason::Practice, Reason::Again}, task.reason))
                posts.push_back(task.post);
        return posts;
    };
    if (!releasable().empty())
        project.write([&] { recordRelease(project, project.owner().id, member, releasable()); });
}

// An open page reports every half minute.
bool Invitation::isOnline() const {
    return !revoked && lastSeen.isValid() && QDateTime::currentDateTimeUtc() - lastSeen < std::chrono::seconds(75);
}

QString Invitation::standing() const {
    if (revoked)
        return Message::tr("revoked");
    if (!lastSeen.isValid())
        return Message::tr("invited");
    return isOnline() ? Message::tr("online") : Message::tr("away");
}

std::vector<Invitation> readInvitations(const Project& project, const InvitationStore& store) {
    std::vector<Invitation> invitations;
    for (db::Rows row = store.file().query("SELECT member, digest IS NULL, seen FROM invitations ORDER BY created");
         row.next();) {
        const Member* member = project.roster().find(row.get<MemberId>(0));
        if (!member)
            continue;
        const auto count = [&](State state) { return db::countTasks(project.file(), member->id, state); };
        const auto seen = row.get<std::optional<std::int64_t>>(2);
        invitations.push_back({.member = *member,
                               .revoked = row.get<bool>(1),
                               .lastSeen = seen ? QDateTime::fromMSecsSinceEpoch(*seen) : QDateTime(),
                               .labelled = count(State::Labelled),
                               .setAside = count(State::Skipped) + count(State::Unclear)});
    }
    return invitations;
}

} // namespace crivo
