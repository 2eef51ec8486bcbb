#include <fmt/ranges.h>

#include "app/command.h"
#include "app/terminal.h"
#include "core/base/error.h"
#include "core/workflows/sharing/hosting.h"

namespace crivo::app {
namespace {

constexpr const char* placeHelp = "The team's folder, a file NAME.crivo-bundle, or postgresql://you@host/database";

void addSamePerson(CLI::App& options, Claim& claim) {
    options.add_flag("--same-person", claim.samePerson, "You are the lead, or the member with a copy, of that name");
}

void addTrust(CLI::App& options, QString& certificate) {
    addPath(options, "--trust", certificate, "The server's private certificate, or its authority's, as a PEM file");
}

TeamAddress trusting(TeamAddress address, const QString& certificate) {
    if (!certificate.isEmpty())
        address.trust(certificate);
    return address;
}

void tell(const SyncReport& report, bool asJson, Json more = Json::object()) {
    Json problems = Json::array();
    for (const QString& problem : report.problems) {
        notice(problem);
        problems.push_back(problem.toStdString());
    }
    more.update(
        {{"received", report.received}, {"sent", report.sent}, {"waiting", report.waiting}, {"problems", problems}});
    if (asJson && !report.placeNews.isEmpty())
        notice(report.placeNews);
    asJson ? print(more) : notice(report.summary());
}

class SyncCommand : public ProjectCommand {
public:
    explicit SyncCommand(CLI::App& options) : ProjectCommand(options) {
        auto* place = addPath(options, "place", place_, std::string(placeHelp) + ". Without it, the last one")
                          ->type_name("FOLDER|URL");
        options.add_option("--annotator", options_.owner.name, "Make this copy that person's")->type_name("NAME");
        addSamePerson(options, options_.owner);
        addTrust(options, certificate_);
        options.add_flag("--new-place", options_.newPlace, "Go on in a folder that does not have the project yet")
            ->needs(place);
        options.add_flag("--receive-only", options_.receiveOnly, "Write nothing there");
        options.add_flag("--stop", stop_, "Forget the place, so that the window no longer syncs")->excludes(place);
    }

private:
    void runOn(Project& project, MemberId /*owner*/) override {
        if (stop_) {
            stopSharing(project);
            return;
        }
        options_.mustExist = place_.isEmpty();
        const auto address = place_.isEmpty() ? rememberedAddress(project) : TeamAddress(place_);
        if (!address) {
            if (options_.owner.name.empty())
                project.requireClaimed();
            throw Error(Message::tr("This copy has not been synced here before. Give the team's folder or server."));
        }
        const TeamAddress place = trusting(*address, certificate_);
        tell(syncProject(project, place, options_, terminalProgress()), json());
    }

    QString place_, certificate_;
    SyncOptions options_;
    bool stop_ = false;
};

class JoinCommand : public Command {
public:
    explicit JoinCommand(CLI::App& options) {
        addPath(options, "place", place_, placeHelp)->type_name("FOLDER|URL")->required();
        addPath(options, "project", path_, "The project file to make, such as study.crivo")->required();
        options.add_option("--annotator", claim_.name, "Your name. A server knows it already")->type_name("NAME");
        addSamePerson(options, claim_);
        addTrust(options, certificate_);
        options.add_flag("--json", json_, "Report as one JSON object");
    }

    void run() override {
        if (TeamAddress::isServer(path_))
            throw Error(Message::tr("Give the server first, and then the project file to make."));
        SyncReport report;
        const TeamAddress place = trusting(TeamAddress(place_), certificate_);
        const auto project = joinTeam(place, path_, claim_, report, terminalProgress());
        tell(report, json_, {{"annotator", project->owner().name}});
        notice(Message::tr("Made %1 for %2.").arg(path_, project->owner().name));
    }

private:
    QString place_, path_, certificate_;
    Claim claim_;
    bool json_ = false;
};

class ClaimCommand : public ProjectCommand {
public:
    explicit ClaimCommand(CLI::App& options) : ProjectCommand(options) {
        options.add_option("name", claim_.name, "Your name, as the team knows it")->type_name("NAME")->required();
        addSamePerson(options, claim_);
    }

private:
    void runOn(Project& project, MemberId /*owner*/) override {
        claimCopy(project, claim_);
        json() ? print(Json{{"annotator", project.owner().name}})
               : notice(Message::tr("This copy now belongs to %1.").arg(project.owner().name));
    }

    Claim claim_;
};

class HostCommand : public ProjectCommand {
public:
    explicit HostCommand(CLI::App& options) : ProjectCommand(options) {
        addPath(options, "server", server_,
                "postgresql://admin@host/database, as someone who may create databases and roles")
            ->type_name("URL")
            ->required();
        options.add_option("--member", members_, "Admit a role, as the member of that name")
            ->type_name("ROLE[=NAME]")
            ->allow_extra_args(false);
        options.add_option("--dismiss", dismissed_, "Shut a role out. Its labels stay")
            ->type_name("ROLE")
            ->allow_extra_args(false);
        addPath(options, "--passwords", passwords_, "Set passwords from a file with lines role:password");
        addTrust(options, certificate_);
    }

private:
    void runOn(Project& project, MemberId /*owner*/) override {
        std::vector<Login> logins;
        for (const std::string& member : members_) {
            const std::size_t sign = member.find('=');
            logins.push_back({member.substr(0, sign), sign == std::string::npos ? "" : member.substr(sign + 1)});
        }
        if (!passwords_.isEmpty())
            readPasswords(passwords_, logins);
        const TeamAddress place = trusting(TeamAddress(server_), certificate_);
        const Hosting hosting = hostProject(project, place, logins, dismissed_, terminalProgress());

        Json accounts = Json::array();
        std::vector<std::vector<std::string>> rows{{"role", "member"}};
        for (const Login& login : hosting.logins) {
            accounts.push_back({{"role", login.role}, {"member", login.name}});
            rows.push_back({login.role, login.name});
        }
        if (!json())
            printTable(rows);
        tell(hosting.upload, json(), {{"accounts", accounts}});
        if (!hosting.withoutPassword.empty())
            notice(Message::tr("These new roles have no password: %1. If the server asks for one, run this again with "
                               "--passwords.")
                       .arg(fmt::to_string(fmt::join(hosting.withoutPassword, ", "))));
    }

    QString server_, passwords_, certificate_;
    std::vector<std::string> members_, dismissed_;
};

const bool registered =
    listCommand<SyncCommand>(Topic::Team, "sync", "Exchange changes with the team") &&
    listCommand<JoinCommand>(Topic::Team, "join", "Make your own copy of a team's project") &&
    listCommand<ClaimCommand>(Topic::Team, "claim", "Say who is using a project file that was copied") &&
    listCommand<HostCommand>(Topic::Team, "host", "Prepare a PostgreSQL database for a team, and admit its members");

} // namespace
} // namespace crivo::app
