#include "core/project/status.h"

#include "app/command.h"
#include "app/terminal.h"

namespace crivo::app {
namespace {

class StatusCommand : public ProjectCommand {
public:
    explicit StatusCommand(CLI::App& options) : ProjectCommand(options) {}

private:
    void runOn(Project& project, MemberId /*lead*/) override {
        const Status counts = project.read([&] { return status(project); });
        std::vector<std::string> annotators;
        std::vector<std::vector<std::string>> rows{{"posts", std::to_string(counts.posts)},
                                                   {"labelled", std::to_string(counts.labelled)}};
        for (const MemberCounts& tally : counts.members) {
            if (tally.labelled + tally.skipped + tally.unclear + tally.open > 0) {
                annotators.push_back(tally.member.name);
                rows.push_back({"by " + tally.member.name, std::to_string(tally.labelled)});
            }
        }
        if (json())
            print(Json{{"posts", counts.posts}, {"labelled", counts.labelled}, {"annotators", annotators}});
        else
            printTable(rows);
    }
};

const bool registered = listCommand<StatusCommand>(Topic::Labelling, "status", "Count the posts and the labels");

} // namespace
} // namespace crivo::app
