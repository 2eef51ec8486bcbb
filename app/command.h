#pragma once

#include <QString>
#include <memory>
#include <span>
#include <string_view>

#include <CLI/CLI.hpp>

#include "core/project/project.h"

namespace crivo::app {

/// A command's constructor binds its options, and run() is called once they are parsed. Failures are thrown.
class Command {
public:
    virtual ~Command() = default;
    virtual void run() = 0;
};

/// A command whose first argument is a project. It acts as the member who owns this copy.
class ProjectCommand : public Command {
public:
    void run() final;

protected:
    explicit ProjectCommand(CLI::App& options);
    virtual void runOn(Project& project, MemberId lead) = 0;

    /// Whether --json was given.
    bool json() const { return json_; }

private:
    QString path_;
    bool json_ = false;
};

/// The headings of --help, in order.
enum class Topic { Starting, Labelling, Models, Team, Results, Safekeeping };

struct CommandEntry {
    Topic topic;
    std::string_view name;
    std::string_view summary;
    std::unique_ptr<Command> (*make)(CLI::App&);
};

/// By topic, and then by name.
std::span<const CommandEntry> commands();

bool listCommand(const CommandEntry& entry);

/// Each command's file calls this once, at start-up, to put the command in the table.
template <class Type>
bool listCommand(Topic topic, std::string_view name, std::string_view summary) {
    const auto make = [](CLI::App& options) -> std::unique_ptr<Command> { return std::make_unique<Type>(options); };
    return listCommand({topic, name, summary, make});
}

/// Binds an option or an argument to a path.
CLI::Option* addPath(CLI::App& options, const std::string& name, QString& path, const std::string& description);

/// Adds the --seed option. If the user does not give it, every run gets a different seed.
void addSeed(CLI::App& options, std::uint64_t& seed);

} // namespace crivo::app
