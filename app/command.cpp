#include "app/command.h"

#include <QRandomGenerator>

namespace crivo::app {
namespace {

std::vector<CommandEntry>& table() {
    static std::vector<CommandEntry> entries;
    return entries;
}

} // namespace

std::span<const CommandEntry> commands() {
    return table();
}

bool listCommand(const CommandEntry& entry) {
    table().push_back(entry);
    std::ranges::sort(table(), {}, [](const CommandEntry& each) { return std::pair(each.topic, each.name); });
    return true;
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
