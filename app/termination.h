#pragma once

#include <functional>

namespace crivo::app {

/// Makes sure that each open project file is whole without its write-ahead log when the program is ended from outside:
/// by SIGTERM, SIGINT or SIGHUP, or because the display has gone.
///
/// `askToEnd` is called on another thread, and gives the program a few seconds to end by itself first.
void handleTermination(std::function<void()> askToEnd = {});

} // namespace crivo::app
