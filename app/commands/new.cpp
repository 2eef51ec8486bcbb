#include <fmt/ranges.h>

#include "app/command.h"
#include "app/terminal.h"
#include "core/project/team.h"
#include "core/scheme/scheme_file.h"

namespace crivo::app {
namespace {

class NewCommand : public Command {
public:
    explicit NewCommand(CLI::App& options) {
        addPath(options, "project", path_, "The project file to make, such as study.crivo")->required();
        addPath(options, "--scheme", scheme_,
                fmt::format("A scheme file, or one of: {}", fmt::join(builtInSchemes(), ", ")))
            ->type_name("NAME|FILE");
        options.add_option("--lead", lead_, "Your name, if not your user name")->type_name("NAME");
    }

    void run() override {
        Project::create(path_, loadScheme(scheme_), lead_);
        notice(Message::tr("Made %1. Add posts with “crivo import”.").arg(path_));
    }

private:
    QString path_;
    QString scheme_ = "binary";
    std::string lead_ = systemUserName();
};

const bool listed = listCommand<NewCommand>(Topic::Starting, "new", "Make a project");

} // namespace
} // namespace crivo::app
