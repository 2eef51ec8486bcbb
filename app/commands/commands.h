#pragma once

#include "app/command.h"
#include "app/terminal.h"

namespace crivo::app {

std::unique_ptr<Command> makeNew(CLI::App& options);
std::unique_ptr<Command> makeImport(CLI::App& options);
std::unique_ptr<Command> makeStatus(CLI::App& options);
std::unique_ptr<Command> makeNext(CLI::App& options);
std::unique_ptr<Command> makePredict(CLI::App& options);
std::unique_ptr<Command> makeAgreement(CLI::App& options);
std::unique_ptr<Command> makeModels(CLI::App& options);
std::unique_ptr<Command> makeExport(CLI::App& options);
std::unique_ptr<Command> makeMembers(CLI::App& options);
std::unique_ptr<Command> makeScheme(CLI::App& options);
std::unique_ptr<Command> makeSettings(CLI::App& options);
std::unique_ptr<Command> makeSimulate(CLI::App& options);
std::unique_ptr<Command> makeDemo(CLI::App& options);

} // namespace crivo::app
