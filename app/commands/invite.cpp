#include "app/command.h"
#include "app/terminal.h"
#include "core/base/error.h"
#include "core/workflows/invitations/invitations.h"

namespace crivo::app {
namespace {

class InviteCommand : public ProjectCommand {
public:
    explicit InviteCommand(CLI::App& options) : ProjectCommand(options) {
        name_ = options.add_option(
            "name", "Whom to invite. Their earlier link stops working. Without a name, it lists who is invited");
        CLI::Option* url =
            options.add_option("--url", url_, "The page's address, if not the one last served")->needs(name_);
        options.add_flag("--revoke", revoke_, "Stop the person's link. Their answers stay")
            ->needs(name_)
            ->excludes(url);
    }

private:
    void runOn(Project& project, MemberId /*lead*/) override {
        InvitationStore store(project);
        if (name_->empty()) {
            list(readInvitations(project, store));
            return;
        }
        const auto name = name_->as<std::string>();
        if (revoke_) {
            revokeInvitation(project, store, project.roster().require(name).id);
            json() ? print(Json{{"revoked", name}}) : print(Message::tr("The link of %1 no longer works.").arg(name));
        } else {
            const QString link =
                invite(project, store, name, url_.empty() ? store.pageUrl() : QString::fromStdString(url_));
            json() ? print(Json{{"link", link.toStdString()}}) : print(link);
        }
    }

    void list(const std::vector<Invitation>& invitations) const {
        Json people = Json::array();
        std::vector<std::vector<std::string>> rows{{"name", "state", "last seen", "labelled", "set aside"}};
        for (const Invitation& each : invitations) {
            const std::string state = each.standing().toStdString();
            const bool seen = each.lastSeen.isValid();
            people.push_back(
                {{"name", each.member.name},
                 {"state", state},
                 {"last_seen", seen ? Json(each.lastSeen.toUTC().toString(Qt::ISODate).toStdString()) : Json()},
                 {"labelled", each.labelled},
                 {"set_aside", each.setAside}});
            rows.push_back({each.member.name, state, seen ? localTime(each.lastSeen).toStdString() : "",
                            std::to_string(each.labelled), std::to_string(each.setAside)});
        }
        json() ? print(Json{{"invitations", people}}) : printTable(rows);
    }

    CLI::Option* name_ = nullptr;
    std::string url_;
    bool revoke_ = false;
};

const bool registered =
    listCommand<InviteCommand>(Topic::Team, "invite", "Make or revoke someone's link for labelling in a browser");

} // namespace
} // namespace crivo::app
