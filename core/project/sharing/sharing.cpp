#include "core/project/sharing/sharing.h"

#include <QDir>
#include <algorithm>

#include "core/project/cache.h"
#include "core/project/sharing/inbox.h"
#include "core/project/sharing/outbox.h"
#include "core/project/sharing/scheme_merge.h"
#include "core/project/sharing/server_carrier.h"
#include "core/project/team.h"
#include "core/sync/bundle.h"
#include "core/sync/folder.h"
#include "db/settings.h"
#include "db/spare_posts.h"

namespace crivo {
namespace {

using Place = TeamAddress::Kind;

/// One visit of a project to a place.
class Visit {
public:
    Visit(Project& project, const TeamAddress& address, SyncOptions options, const Progress& progress)
        : project_(project), address_(address), options_(std::move(options)), progress_(progress) {}

    SyncReport sync() {
        open();
        const std::string id = projectId(project_);
        const std::vector<std::string> carried = carrier_->projects();
        if (carried.empty() && (options_.mustExist || options_.receiveOnly))
            throw Offline(Message::tr("%1 does not have this project. Check the path, and that its drive is connected.")
                              .arg(address_.shown()));
        if (!carried.empty() && std::ranges::count(carried, id) == 0)
            throw Error(Message::tr("%1 holds another project. Choose an empty folder for this one, or join that one.")
                            .arg(address_.shown()));
        receive(id);
        return finish(id);
    }

    SyncReport join() {
        open();
        const std::vector<std::string> carried = carrier_->projects();
        if (carried.empty())
            throw Error(Message::tr("%1 holds no project. Check the path, and that a lead has synced with it.")
                            .arg(address_.shown()));
        if (carried.size() > 1)
            throw Error(Message::tr("%1 holds several projects. Choose the folder of one of them, inside it.")
                            .arg(address_.shown()));
        if (!account_ && options_.owner.empty())
            throw Error(Message::tr("Give your name, as the team knows it."));
        receive(carried.front());
        if (project_.roster().members().empty() || project_.scheme().dimensions.empty() ||
            !db::readSetting<std::string>(project_.file(), "project"))
            throw Error(report_.problems.value(
                0, Message::tr("The project's files have not all arrived in %1. Try again when they have.")
                       .arg(address_.shown())));
        return finish(carried.front());
    }

private:
    Progress stage(double from, double to) {
        return [this, from, to](double share) { progress_(done_ = from + share * (to - from)); };
    }

    void open() {
        if (address_.kind() == Place::Server) {
            auto server = std::make_unique<ServerCarrier>(address_.server(), [this] { progress_(done_); });
            account_ = server->member();
            carrier_ = std::move(server);
        } else if (address_.kind() == Place::Bundle) {
            carrier_ = std::make_unique<sync::Bundle>(address_.shown());
        } else {
            carrier_ = std::make_unique<sync::Folder>(address_.shown(),
                                                      cacheFolder(project_) + "/parcels-without-erased-text");
        }
    }

    void receive(const std::string& id) {
        Inbox inbox(project_, id, *carrier_, report_, stage(0, 0));
        report_.putOff = options_.inBackground && inbox.isHeavy();
        if (!report_.putOff)
            report_.received = inbox.takeIn(stage(0.1, 0.7));
    }

    SyncReport finish(const std::string& id) {
        if (!report_.putOff) {
            claimCopy();
            settleConflicts();
        }
        if (!options_.receiveOnly) {
            Outbox outbox(project_, stage(report_.received > 0 ? 0.7 : 0, 1));
            report_.sentUpTo = db::lastChange(project_.file());
            carrier_->send(id, outbox, report_);
        }
        if (address_.kind() != Place::Bundle && !options_.inBackground)
            rememberAddress(project_, address_);
        report_.problems.removeDuplicates();
        return report_;
    }

    Member wantedOwner() const {
        const Member* const known = options_.owner.empty() ? &project_.owner() : project_.roster().find(options_.owner);
        return known ? *known : Member{project_.roster().idFor(options_.owner), checkedName(options_.owner)};
    }

    void claimCopy() {
        project_.refresh();
        if (account_ && !options_.owner.empty()) {
            const Member& real = project_.roster()[*account_];
            if (project_.roster().find(options_.owner) != &real)
                throw Error(
                    Message::tr("The server knows this account as “%1”. Leave the name out, or use your own account.")
                        .arg(real.name));
        }
        const bool personal =
            account_ || (project_.isPersonal() && address_.kind() != Place::Folder && options_.owner.empty());
        const Member owner = account_ ? project_.roster()[*account_] : wantedOwner();
        const db::Copy copy{owner.id, personal};
        const bool announced = std::ranges::binary_search(db::copyHolders(project_.file()), owner.id);
        if (announced && db::readCopy(project_.file()) == copy)
            return;
        project_.write([&] {
            project_.recordCopy({project_.owner().id, false});
            if (!announced)
                project_.record(owner.id, db::Enrol{owner, db::Enrol::Scope::Copy});
            project_.recordCopy(copy);
        });
    }

    void settleConflicts() {
        if (!project_.owner().lead)
            return;
        try {
            if (report_.received > 0)
                reconcileScheme(project_);
        } catch (const Error& failure) {
            report_.problems << QString::fromUtf8(failure.what());
        }
        for (const db::Clash& clash : db::readClashes(project_.file()))
            report_.problems
                << Message::tr(
                       "“%1” and “%2” were imported in different copies, and give the same ids to different texts "
                       "(%3, such as “%4”). The texts of “%2” and their labels are set aside. Undo one of the "
                       "imports, and import it again with a prefix for its ids.")
                       .arg(clash.standing, clash.hidden, QString::number(clash.posts), clash.example);
    }

    Project& project_;
    const TeamAddress& address_;
    SyncOptions options_;
    const Progress& progress_;
    double done_ = 0;
    std::unique_ptr<sync::Carrier> carrier_;
    std::optional<MemberId> account_;
    SyncReport report_;
};

} // namespace

QString SyncReport::summary() const {
    const QString travelled = received == 0 && sent == 0
                                  ? Message::tr("Nothing was new.")
                                  : Message::tr("Changes received: %L1. Changes sent: %L2.").arg(received).arg(sent);
    return waiting > 0 ? travelled + ' ' + Message::tr("More are still on their way.") : travelled;
}

SyncReport syncProject(Project& project, const TeamAddress& address, const SyncOptions& options,
                       const Progress& progress) {
    try {
        return Visit(project, address, options, progress).sync();
    } catch (const db::Unreachable& failure) {
        throw Offline(QString::fromUtf8(failure.what()));
    }
}

std::unique_ptr<Project> joinTeam(const TeamAddress& address, const QString& path, const std::string& name,
                                  SyncReport& report, const Progress& progress) {
    const QString folder = QFileInfo(address.shown()).canonicalFilePath();
    if (address.kind() == Place::Folder && !folder.isEmpty() &&
        (QFileInfo(path).dir().canonicalPath() + '/').startsWith(folder + '/'))
        throw Error(Message::tr(
            "Keep your copy outside the shared folder. A project file that is shared while in use gets damaged."));
    const SyncOptions options{.receiveOnly = address.kind() == Place::Bundle, .owner = name};
    return Project::createEmpty(path,
                                [&](Project& project) { report = Visit(project, address, options, progress).join(); });
}

void stopSharing(Project& project) {
    if (project.isPersonal())
        project.recordCopy({project.owner().id, false});
    rememberAddress(project, std::nullopt);
}

std::vector<Colleague> colleagues(const Project& project) {
    const std::vector<MemberId> holders = db::copyHolders(project.file());
    std::vector<Colleague> all;
    for (const Member& member : project.roster().members()) {
        if (!std::ranges::binary_search(holders, member.id))
            continue;
        const auto time = db::lastWorkTime(project.file(), member.id);
        all.push_back({member, time ? std::optional(QDateTime::fromMSecsSinceEpoch(*time)) : std::nullopt});
    }
    return all;
}

} // namespace crivo
