#pragma once

#include <QString>

namespace crivo::app {

bool hasDisplay();

/// Opens the window, on a project or else on the start page, and returns when it is closed.
void showWindow(const QString& project);

} // namespace crivo::app
