#include "app/command.h"

#include <QRandomGenerator>

#include "app/terminal.h"
#include "core/base/error.h"
#include "core/workflows/maintenance/backups.h"
#include "core/workflows/maintenance/routine.h"
#include "core/workspace/workspace.h"
#include "db/storage_error.h"

namespace crivo::app {
namespace {

std::vector<CommandEntry>& table() {
    static std::vector<CommandEntry> entries;
    return entries;
}

QString withRemedy(const db::Damaged& damage, const QString& project) {
    const auto backup = lastGoodBackup(project);
    const QString message = messageOf(damage);
    return backup ? Message::tr("%1 Its last good backup is from %2. “crivo restore” makes a new project from it.")
                        .arg(message, localTime(backup->time))
                  : message;
}

auto explainWaiting() {
    return [said = false](std::chrono::milliseconds waited) mutable {
        if (waited > std::chrono::seconds(3) && !std::exchange(said, true))
            notice(Message::tr("Waiting for another program to finish writing to the project…"));
        return true;
    };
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
    std::optional<Workspace> workspace;
    try {
        workspace.emplace(path_);
        workspace->project().setPatience(explainWaiting());
        runOn(workspace->project(), workspace->member().id);
    } catch (const db::Damaged& damage) {
        throw Error(withRemedy(damage, path_));
    }
    try {
        runMaintenance(workspace->project());
    } catch (const db::Damaged& damage) {
        notice(withRemedy(damage, path_));
    } catch (const std::exception& failure) { // The command's own work is done and saved.
        notice(Message::tr("Done, but the automatic backup was not made. %1").arg(messageOf(failure)));
    }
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
