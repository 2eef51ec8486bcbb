#include "core/project/members.h"

#include <fmt/ranges.h>

#include "app/command.h"
#include "app/terminal.h"
#include "core/project/status.h"

namespace crivo::app {
namespace {

class MembersCommand : public ProjectCommand {
public:
    explicit MembersCommand(CLI::App& options) : ProjectCommand(options) {
        const auto add = [&](const char* name, auto& values, const char* arguments, const char* description) {
            options.add_option(name, values, description)->type_name(arguments)->allow_extra_args(false);
        };
        add("--add", added_, "NAME", "Add an annotator");
        add("--rename", renamed_, "OLD NEW", "Correct a name");
        add("--merge", merged_, "FROM INTO", "Make two names one person. Where both answered, the later answer stands");
        add("--separate", separated_, "NAME", "Take a merge back");
        add("--lead", promoted_, "NAME", "Name a lead");
        add("--no-lead", demoted_, "NAME", "Make a lead an annotator");
        add("--group", grouped_, "NAME GROUPS", "Set someone's groups, separated by commas");
        add("--no-gold", outOfGold_, "NAME", "Leave someone's answers out of gold. None is deleted");
        add("--gold", inGold_, "NAME", "Count them again");
        add("--no-training", outOfTraining_, "NAME", "Leave someone's answers out of what the models learn");
        add("--training", inTraining_, "NAME", "Learn from them again");
    }

private:
    using Names = std::vector<std::string>;
    using Pairs = std::vector<std::pair<std::string, std::string>>;

    void runOn(Project& project, MemberId lead) override {
        project.write([&] { change(project, lead); });

        Json members = Json::array();
        std::vector<std::vector<std::string>> rows{{"name", "role", "labelled", "skipped", "unclear", "groups"}};
        for (const auto& [member, labelled, skipped, unclear, open] : status(project).members) {
            members.push_back({{"name", member.name},
                               {"lead", member.lead},
                               {"groups", member.groups},
                               {"in_gold", member.inGold},
                               {"in_training", member.inTraining},
                               {"labelled", labelled},
                               {"skipped", skipped},
                               {"unclear", unclear},
                               {"open", open}});
            rows.push_back({member.name, roleOf(member).toStdString(), std::to_string(labelled),
                            std::to_string(skipped), std::to_string(unclear),
                            fmt::to_string(fmt::join(member.groups, ", "))});
        }
        json() ? print(Json{{"members", members}}) : printTable(rows);
    }

    void change(Project& project, MemberId lead) const {
        const auto update = [&](const std::string& name, auto Member::* field, const auto& value) {
            Member member = project.roster().require(name);
            member.*field = value;
            updateMember(project, project.roster()[lead].id, member);
        };
        for (const std::string& name : added_)
            enrol(project, name);
        for (const auto& [old, name] : renamed_)
            update(old, &Member::name, name);
        for (const auto& [from, into] : merged_)
            mergeMembers(project, lead, project.roster().require(from).id, project.roster().require(into).id);
        for (const std::string& name : separated_)
            separateMember(project, lead, name);
        for (const auto& [name, groups] : grouped_)
            update(name, &Member::groups, groupsIn(groups));
        const auto set = [&](bool Member::* flag, const Names& on, const Names& off) {
            for (const std::string& name : on)
                update(name, flag, true);
            for (const std::string& name : off)
                update(name, flag, false);
        };
        set(&Member::inGold, inGold_, outOfGold_);
        set(&Member::inTraining, inTraining_, outOfTraining_);
        set(&Member::lead, promoted_, demoted_);
    }

    Names added_, separated_, promoted_, demoted_, inGold_, outOfGold_, inTraining_, outOfTraining_;
    Pairs renamed_, merged_, grouped_;
};

const bool registered =
    listCommand<MembersCommand>(Topic::Team, "members", "List, rename, merge and group annotators, and name leads");

} // namespace
} // namespace crivo::app
