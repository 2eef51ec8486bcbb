#pragma once

#include <QString>

namespace crivo::app {

bool hasDisplay();

/// Opens the window, on a project or else on the start page, and returns when it is closed. `program` is
/// argv[0], by which Qt finds the folder that has the trainer.
void showWindow(char* program, const QString& project);

} // namespace crivo::app
