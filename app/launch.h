#pragma once

namespace crivo::app {

/// Runs the command that the arguments name, or opens the window. Returns the exit status.
int launch(int argc, char** argv);

} // namespace crivo::app
