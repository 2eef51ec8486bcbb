#include "app/command.h"

#include <QRandomGenerator>

#include "app/commands/commands.h"

namespace crivo::app {

std::span<const CommandEntry> commands() {
    static constexpr std::array table{
        CommandEntry{"new", "Make a project", makeNew},
        CommandEntry{"import", "Add posts, labels or both from files", makeImport},
        CommandEntry{"status", "Count the posts and the labels", makeStatus},
        CommandEntry{"next", "Serve someone's next posts, with suggestions", makeNext},
        CommandEntry{"predict", "Run the project's model over a file", makePredict},
        CommandEntry{"agreement", "Measure agreement with Krippendorff's alpha", makeAgreement},
        CommandEntry{"models", "Show the learning curve, or go back to an earlier model", makeModels},
        CommandEntry{"export", "Write gold labels, annotations or posts", makeExport},
        CommandEntry{"members", "List, rename, merge and group annotators, and name leads", makeMembers},
        CommandEntry{"scheme", "Show or change the scheme, and send posts back to the queue", makeScheme},
        CommandEntry{"settings", "Show or change the audit share and the overlap", makeSettings},
        CommandEntry{"simulate", "Replay a labelled corpus through the loop", makeSimulate},
        CommandEntry{"demo", "Open the demo project", makeDemo},
    };
    return table;
}

ProjectCommand::ProjectCommand(CLI::App& options) {
    addPath(options, "project", path_, "The project file")->required();
    options.add_flag("--json", json_, "Report as one JSON object");
}

void ProjectCommand::run() {
    Project project(path_);
    runOn(project, project.roster().firstLead().id);
}

CLI::Option* addPath(CLI::App& options, const std::string& name, QString& path, const std::string& description) {
    const auto set = [&path](const std::string& value) { path = QString::fromStdString(value); };
    return options.add_option_function<std::string>(name, set, description)->type_name("PATH");
}

void addSeed(CLI::App& options, std::uint64_t& seed) {
    seed = QRandomGenerator::system()->generate64();
    options.add_option("--seed", seed, "Makes the random draws repeatable");
}

} // namespace crivo::app
