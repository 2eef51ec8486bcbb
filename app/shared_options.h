#pragma once

#include <CLI/CLI.hpp>

#include "core/sampling/goals.h"
#include "core/workflows/import/import.h"

namespace crivo::app {

// Options that several commands share.

/// How to read a file, and which of its columns is what.
void addReadOptions(CLI::App& options, formats::ReadOptions& reading);

/// Where a file's labels are, and whose.
void addLabelOptions(CLI::App& options, ImportOptions& import);

void addExact(CLI::App& options, bool& exact);

/// Lets the command write over a file that the project has imported.
void addReplace(CLI::App& options, bool& replace);
/// Runs `work`, and names that option if it refuses to replace a file.
void hintAtReplace(const std::function<void()>& work);
/// Throws if one of the paths is a project or, unless `replace`, a file that this one has imported.
void checkOutputs(const Project& project, const QStringList& paths, bool replace);

void addGoal(CLI::App& options, sampling::Goal& goal);

} // namespace crivo::app
