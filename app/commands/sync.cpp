#include <fmt/ranges.h>

#include "app/command.h"
#include "app/terminal.h"
#include "core/project/sharing/hosting.h"

namespace crivo::app {
namespace {

constexpr const char* placeHelp = "The team's folder, a file NAME.crivo-bundle, or postgresql://you@host/database";

void tell(const SyncReport& report, bool asJson, Json more = Json::object()) {
    Json problems = Json::array();
    for (const QString& problem : report.problems) {
        notice(problem);
        problems.push_back(problem.toStdString());
    }
    more.update(
        {{"received", report.received}, {"sent", report.sent}, {"waiting", report.waiting}, {"problems", problems}});
    asJson ? print(more) : notice(report.summary());
}

class SyncCommand : public ProjectCommand {
public:
    explicit SyncCommand(CLI::App& options) : ProjectCommand(options) {
        auto* place = addPath(options, "place", place_, std::string(placeHelp) + ". Without it, the last one")
                          ->type_name("FOLDER|URL");
        options.add_option("--annotator", options_.owner, "Make this copy that person's")->type_name("NAME");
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
        if (!address)
            throw Error(Message::tr("This copy has not been synced here before. Give the team's folder or server."));
        tell(syncProject(project, *address, options_, terminalProgress()), json());
    }

    QString place_;
    SyncOptions options_;
    bool stop_ = false;
};

class JoinCommand : public Command {
public:
    explicit JoinCommand(CLI::App& options) {
        addPath(options, "place", place_, placeHelp)->type_name("FOLDER|URL")->required();
        addPath(options, "project", path_, "The project file to make, such as study.crivo")->required();
        options.add_option("--annotator", name_, "Your name. A server knows it already")->type_name("NAME");
        options.add_flag("--json", json_, "Report as one JSON object");
    }

    void run() override {
        if (TeamAddress::isServer(path_))
            throw Error(Message::tr("Give the server first, and then the project file to make."));
        SyncReport report;
        const auto project = joinTeam(TeamAddress(place_), path_, name_, report, terminalProgress());
        tell(report, json_, {{"annotator", project->owner().name}});
        notice(Message::tr("Made %1 for %2.").arg(path_, project->owner().name));
    }

private:
    QString place_, path_;
    std::string name_;
    bool json_ = false;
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
        const Hosting hosting = hostProject(project, TeamAddress(server_), logins, dismissed_, terminalProgress());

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

    QString server_, passwords_;
    std::vector<std::string> members_, dismissed_;
};

const bool listed =
    listCommand<SyncCommand>(Topic::Team, "sync", "Exchange changes with the team") &&
    listCommand<JoinCommand>(Topic::Team, "join", "Make your own copy of a team's project") &&
    listCommand<HostCommand>(Topic::Team, "host", "Prepare a PostgreSQL database for a team, and admit its members");

} // namespace
} // namespace crivo::app
