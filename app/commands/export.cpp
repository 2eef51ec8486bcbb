#include "core/project/export.h"

#include "app/command.h"
#include "app/shared_options.h"
#include "app/terminal.h"

namespace crivo::app {
namespace {

class ExportCommand : public ProjectCommand {
public:
    explicit ExportCommand(CLI::App& options) : ProjectCommand(options) {
        std::vector<std::string> kinds;
        for (const ExportKind& kind : exportKinds())
            kinds.emplace_back(kind.name);
        addPath(options, "output", output_, "The .csv or .jsonl file to write")->required();
        options.add_option("--what", what_, "What to export")->check(CLI::IsMember(kinds))->capture_default_str();
        addExact(options, exact_);
    }

private:
    void runOn(Project& project, MemberId /*lead*/) override {
        const ExportSummary summary = exportTo(project, output_, what_, {exact_}, terminalProgress());
        if (json())
            print(Json{{"rows", summary.rows}, {"ties", summary.ties}, {"guarded", summary.guarded}});
        else
            notice(summary.lines().join('\n'));
    }

    QString output_;
    std::string what_{exportKinds().front().name};
    bool exact_ = false;
};

const bool listed = listCommand<ExportCommand>(Topic::Results, "export", "Write gold labels, annotations or posts");

} // namespace
} // namespace crivo::app
