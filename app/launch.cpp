#include "app/launch.h"

#include <QFileInfo>

#include "app/command.h"
#include "app/option_hints.h"
#include "app/terminal.h"
#include "app/termination.h"
#include "app/usage.h"
#include "app/window.h"
#include "core/base/error.h"
#include "core/language/language.h"
#include "core/workflows/demo/demo.h"
#include "crivo_version.h"

namespace crivo::app {
namespace {

/// Whether the first argument is a project to open, and not a command or a slip of one.
bool namesProject(const QString& argument) {
    const bool isCommand = std::ranges::count(commands(), argument.toStdString(), &CommandEntry::name) > 0;
    return !isCommand && (argument.endsWith(".crivo") || QFileInfo(argument).isFile());
}

/// --generate prints and ends the parse, as --help does.
void addGenerate(CLI::App& program) {
    static const std::map<std::string, QString (*)(const Usage&)> writers{
        {"man", manPage}, {"bash", bashCompletion}, {"zsh", zshCompletion}, {"fish", fishCompletion}};
    const auto generate = [&program](const std::string& kind) {
        print(writers.at(kind)(usageOf(program)));
        throw CLI::Success();
    };
    program.add_option_function<std::string>("--generate", generate, "Print the man page, or a shell's completions")
        ->check(CLI::IsMember(writers));
}

int runCommand(const QStringList& arguments) {
    CLI::App program("Label social-media posts, with a model that learns as you go.", "crivo");
    program.set_version_flag("--version", "crivo " CRIVO_VERSION);
    program.require_subcommand(0, 1);
    addGenerate(program);

    const std::array headings{"Starting", "Labelling", "Models", "Team", "Results", "Safekeeping"};
    std::map<CLI::App*, std::unique_ptr<Command>> known;
    for (const CommandEntry& entry : commands()) {
        CLI::App* options = program.add_subcommand(std::string(entry.name), std::string(entry.summary));
        options->group(headings.at(static_cast<std::size_t>(entry.topic)));
        known[options] = entry.make(*options);
    }
    // Last, or every command's help would inherit it.
    program.footer("With no command, or with just a project file, crivo opens its window.");

    std::vector<std::string> reversed;
    std::ranges::transform(arguments.rbegin(), arguments.rend(), std::back_inserter(reversed), &QString::toStdString);
    try {
        program.parse(reversed);
        if (program.get_subcommands().empty())
            throw CLI::RequiredError("A command");
    } catch (const CLI::ParseError& failure) {
        return program.exit(failure) == 0 ? 0 : 2;
    }
    known.at(program.get_subcommands().front())->run();
    return 0;
}

} // namespace

int launch(int argc, char** argv) {
    QCoreApplication::setOrganizationName("crivo");
    QCoreApplication::setApplicationName("crivo");
    QCoreApplication::setApplicationVersion(CRIVO_VERSION);

    QStringList arguments;
    for (const char* argument : std::span(argv, argc).subspan(1))
        arguments << QString::fromLocal8Bit(argument);
    try {
        if (arguments.isEmpty() || (arguments.size() == 1 && namesProject(arguments.front()))) {
            showWindow(argv[0], arguments.value(0));
            return 0;
        }
        if (arguments == QStringList{"demo"} && hasDisplay()) {
            showWindow(argv[0], demoProject());
            return 0;
        }
        int kept = 1; // Qt would take some of the arguments for its own.
        const QCoreApplication application(kept, argv);
        speak(arguments.contains("--json") ? "en" : chosenLanguage()); // Scripts get the same everywhere.
        handleTermination();
        return runCommand(arguments);
    } catch (const std::exception& failure) {
        notice("crivo: " + withOptionHint(failure));
        return 1;
    }
}

} // namespace crivo::app
